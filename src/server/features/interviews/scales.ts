import { Problem } from '../../../contract/problems.ts';
import type { RatingScale, scaleCalls } from '../../../contract/rating-scales.ts';
import { defaultScales } from '../../../domain/interviews/scales.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findCustomer } from '../companies/queries.ts';
import { lockSchedule } from './queries.ts';
import { listScales, replaceScales, scaleKey } from './scale-queries.ts';

/** Stores the default scales for a customer that has none, so that a later release cannot reword them under its ratings. */
export async function ensureScales(tx: Sql, customer: { id: string; partnerId: string }): Promise<void> {
  if ((await listScales(tx, customer.id)).length === 0) await replaceScales(tx, customer, defaultScales);
}

async function readScalesInUse(tx: Sql, customerId: string): Promise<RatingScale[]> {
  const stored = await listScales(tx, customerId);
  if (stored.length > 0) return stored.filter(({ isRetired }) => !isRetired);
  return defaultScales.map((scale) => ({ ...scale, key: scaleKey(scale), isRetired: false }));
}

export function getRatingScales(
  context: StaffContext,
  customerId: string,
): Promise<{ scales: RatingScale[] }> {
  return context.transaction(async (tx) => {
    orNotFound(await findCustomer(tx, customerId));
    return { scales: await readScalesInUse(tx, customerId) };
  });
}

export function setRatingScales(
  context: StaffContext,
  customerId: string,
  { scales, replacedKeys }: Body<typeof scaleCalls.setRatingScales>,
): Promise<void> {
  return context.transaction(async (tx) => {
    const customer = orNotFound(await findCustomer(tx, customerId));
    await lockSchedule(tx, customerId);
    const keys = (await readScalesInUse(tx, customerId)).map(({ key }) => key).join();
    const isRepeat = keys === scales.map(scaleKey).join();
    if (replacedKeys && replacedKeys.join() !== keys && !isRepeat) throw new Problem('edit_conflict');
    // The defaults are stored first, so that an empty list is told from one that was never set.
    await ensureScales(tx, customer);
    await replaceScales(tx, customer, scales);
    await context.audit(tx, { partnerId: customer.partnerId, customerId });
  });
}
