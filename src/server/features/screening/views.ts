import { isDeepStrictEqual } from 'node:util';
import { invalidField, Problem } from '../../../contract/problems.ts';
import { maxViews, type SavedView, type viewCalls } from '../../../contract/saved-views.ts';
import { type CellValue, type Condition, withUnit } from '../../../domain/screening/conditions.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { lockByName } from '../../platform/database/transaction.ts';
import type { Events } from '../../platform/events.ts';
import type { Body } from '../../platform/http/route.ts';
import { orNotFound, requireVersion } from '../../platform/record-checks.ts';
import { requireOwner } from '../companies/owners.ts';
import { loadPool } from './pool.ts';
import { orderingOf, shownColumns } from './search.ts';
import {
  findView,
  insertView,
  listViewsOf,
  removeView,
  replaceView,
  type StoredView,
} from './view-queries.ts';

type Calls = typeof viewCalls;

export function listViews(context: StaffContext, customerId: string): Promise<{ items: SavedView[] }> {
  return context.transaction(async (tx) => {
    await requireOwner(tx, { customerId });
    const views = await listViewsOf(tx, customerId);
    return { items: views.map(({ id, name, settings, version }) => ({ id, name, version, ...settings })) };
  });
}

/** Reads a customer's views under a lock, so that their names and their number are checked by one change at a time. */
async function lockViews(tx: Sql, customerId: string): Promise<StoredView[]> {
  await lockByName(tx, `views ${customerId}`);
  return listViewsOf(tx, customerId);
}

function requireNewName(others: StoredView[], name: string): void {
  if (others.some((view) => view.name === name)) {
    throw invalidField('name', '同じ名前のビューがあります。別の名前にしてください。');
  }
}

/** Refuses settings that a search would refuse, and gives them with each score's unit noted. */
async function readSettings(
  context: StaffContext,
  tx: Sql,
  customerId: string,
  settings: StoredView['settings'],
): Promise<StoredView['settings']> {
  const pool = await loadPool(context, tx, customerId, settings);
  orderingOf(pool, settings);
  shownColumns(pool, settings);
  return {
    ...settings,
    where: settings.where.map((each, index) => withUnit(each, pool.filters[index]?.column)),
  };
}

export function createView(
  context: StaffContext,
  customerId: string,
  { name, ...input }: Body<Calls['createView']>,
): Promise<{ id: string }> {
  return context.transaction(async (tx) => {
    const { partnerId } = await requireOwner(tx, { customerId });
    const settings = await readSettings(context, tx, customerId, input);
    const others = await lockViews(tx, customerId);
    if (others.length >= maxViews) throw new Problem('too_many_views', { limit: maxViews });
    requireNewName(others, name);
    const { id } = await insertView(tx, { partnerId, customerId, name, settings });
    await context.audit(tx, { partnerId, customerId, targetId: id });
    return { id };
  });
}

export function updateView(
  context: StaffContext,
  id: string,
  { name, version, ...input }: Body<Calls['updateView']>,
): Promise<void> {
  return context.transaction(async (tx) => {
    const { partnerId, customerId } = orNotFound(await findView(tx, id));
    const views = await lockViews(tx, customerId);
    requireVersion(orNotFound(views.find((view) => view.id === id)), version);
    const settings = await readSettings(context, tx, customerId, input);
    const others = views.filter((view) => view.id !== id);
    requireNewName(others, name);
    await replaceView(tx, id, { name, settings });
    await context.audit(tx, { partnerId, customerId, targetId: id });
  });
}

export function deleteView(context: StaffContext, id: string): Promise<void> {
  return context.transaction(async (tx) => {
    const { partnerId, customerId } = orNotFound(await removeView(tx, id));
    await context.audit(tx, { partnerId, customerId, targetId: id });
  });
}

/** A view follows a renamed choice, as the people's values do. */
export async function renameChoicesInViews(
  tx: Sql,
  { customerId, key, renames }: Events['choicesRenamed'],
): Promise<void> {
  const renamed = (value: CellValue): CellValue => renames.find(({ from }) => from === value)?.to ?? value;
  function follow(condition: Condition): Condition {
    if (condition.on !== `fields.${key}`) return condition;
    const { value } = condition;
    return { ...condition, value: Array.isArray(value) ? [...new Set(value.map(renamed))] : renamed(value) };
  }

  for (const { id, name, settings } of await lockViews(tx, customerId)) {
    const where = settings.where.map(follow);
    if (!isDeepStrictEqual(where, settings.where))
      await replaceView(tx, id, { name, settings: { ...settings, where } });
  }
}
