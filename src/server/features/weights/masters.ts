import { isDeepStrictEqual } from 'node:util';
import type { Page } from '../../../contract/paging.ts';
import { invalidField, Problem } from '../../../contract/problems.ts';
import {
  maxWeightMasters,
  type PartWeights,
  type WeightMaster,
  type weightCalls,
} from '../../../contract/weights.ts';
import { behaviourValueCode } from '../../../domain/instruments/elements.ts';
import type { Pack } from '../../../domain/instruments/pack.ts';
import { type InstrumentWeights, withoutZeros } from '../../../domain/scoring/job-profile.ts';
import { type KeyedWeighting, reordered, scaleIdsOf } from '../../../domain/scoring/weight-elements.ts';
import { areAllEqual, equalWeightsMessage } from '../../../domain/scoring/weight-rules.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { AuditSubject } from '../../platform/audit.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body, Query } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findCustomer, findPartner, lockCustomer } from '../companies/queries.ts';
import { currentNormId, listCurrent, listScaleOrders } from '../instruments/queries.ts';
import { inStandardOrder } from '../instruments/standard-order.ts';
import {
  deleteMaster,
  findMaster,
  insertMaster,
  pageMasters,
  type StoredMaster,
  tallyMasters,
  updateMaster,
} from './queries.ts';
import { otherWeightsFault } from './weighable.ts';

/** Keys weights by scale in the standard order, as they are stored. Refuses `field` unless each scale has one. */
export async function keyWeights(
  tx: Sql,
  pack: Pack,
  given: PartWeights,
  field: string,
): Promise<KeyedWeighting> {
  const scaleIds = scaleIdsOf(await inStandardOrder(tx, pack));
  const keyed = reordered({ ...given, scaleIds: given.scaleIds ?? scaleIds }, scaleIds);
  if (keyed) return keyed;
  const message = given.scaleIds
    ? `この重みは、${pack.code}（第${pack.version}版）とは別の要素に付けたものです。画面を開き直して、各要素の重みを入力し直してください。`
    : `${pack.code}の重みは、要素の順に${scaleIds.length}個指定してください。`;
  throw invalidField(field, message);
}

type Calls = typeof weightCalls;

export function aboutMaster({ id, partnerId, customerId }: StoredMaster): AuditSubject {
  return { partnerId, customerId, targetId: id };
}

function present(master: StoredMaster): WeightMaster {
  return { ...master, updatedAt: toTokyoIso(master.updatedAt) };
}

export async function partnerElementNames(tx: Sql, partnerId: string): Promise<string[]> {
  return orNotFound(await findPartner(tx, partnerId)).elementNames;
}

/** The norm that the customer's next test of this instrument would take. */
export async function normOfNewTests(tx: Sql, customerId: string, code: string): Promise<string | null> {
  const newest = orNotFound((await listScaleOrders(tx, code)).at(-1));
  return currentNormId(tx, { customerId, instrumentId: newest.id });
}

export function listWeights(
  context: StaffContext,
  customerId: string,
  query: Query<Calls['listWeights']>,
): Promise<Page<WeightMaster>> {
  return context.transaction(async (tx) => {
    orNotFound(await findCustomer(tx, customerId));
    const { items, total } = await pageMasters(tx, customerId, query);
    return { items: items.map(present), total };
  });
}

export async function getWeights(context: StaffContext, id: string): Promise<WeightMaster> {
  return present(orNotFound(await context.transaction((tx) => findMaster(tx, id))));
}

/** Checks a master's weights, and gives them as they are stored. `stored` are its other weights until this edit. */
async function keyMaster(
  tx: Sql,
  input: Body<Calls['createWeights']>,
  stored: InstrumentWeights = {},
): Promise<KeyedWeighting & { otherWeights: InstrumentWeights }> {
  const packs = (await listCurrent(tx)).map(({ pack }) => pack);
  const behaviourValuePack = orNotFound(packs.find(({ code }) => code === behaviourValueCode));
  const keyed = await keyWeights(tx, behaviourValuePack, input, 'weights');
  const otherWeights = withoutZeros(input.otherWeights ?? stored);
  if (areAllEqual(keyed.weights) && Object.keys(otherWeights).length === 0) {
    throw invalidField('weights', equalWeightsMessage);
  }

  for (const [code, weights] of Object.entries(otherWeights)) {
    // Unchanged weights stay whatever has become of their instrument, so that no edit has to drop them.
    if (isDeepStrictEqual(weights, stored[code])) continue;
    const fault = otherWeightsFault(code, weights, packs);
    if (fault) throw invalidField('otherWeights', fault);
  }
  return { ...keyed, otherWeights };
}

export function createWeights(
  context: StaffContext,
  customerId: string,
  input: Body<Calls['createWeights']>,
): Promise<{ id: string }> {
  return context.transaction(async (tx) => {
    // The customer is locked, so that simultaneous registrations get different numbers.
    const { partnerId } = orNotFound(await lockCustomer(tx, customerId, 'edit'));
    const { count, lastNumber } = await tallyMasters(tx, customerId);
    if (count >= maxWeightMasters) throw new Problem('too_many_weights', { limit: maxWeightMasters });

    const tenant = { partnerId, customerId };
    const { id } = await insertMaster(tx, {
      ...input,
      ...(await keyMaster(tx, input)),
      ...tenant,
      normId: await normOfNewTests(tx, customerId, behaviourValueCode),
      number: lastNumber + 1,
      updatedAt: context.now(),
    });
    await context.events.raise(tx, 'summariesChanged', { customerId });
    await context.audit(tx, { ...tenant, targetId: id });
    return { id };
  });
}

export function updateWeights(
  context: StaffContext,
  id: string,
  input: Body<Calls['updateWeights']>,
): Promise<void> {
  return context.transaction(async (tx) => {
    const master = orNotFound(await findMaster(tx, id));
    const keyed = await keyMaster(tx, input, master.otherWeights);
    // An unchanged mean and SD stay tied to the norm that they were entered for.
    const keepsSpread = input.mean === master.mean && input.sd === master.sd;
    const normId = keepsSpread
      ? master.normId
      : await normOfNewTests(tx, master.customerId, behaviourValueCode);
    const isStored = await updateMaster(tx, id, { ...input, ...keyed, normId, updatedAt: context.now() });
    if (!isStored) throw new Problem('edit_conflict');
    await context.events.raise(tx, 'summariesChanged', { customerId: master.customerId });
    await context.audit(tx, aboutMaster(master));
  });
}

export function deleteWeights(context: StaffContext, id: string): Promise<void> {
  return context.transaction(async (tx) => {
    const master = orNotFound(await deleteMaster(tx, id));
    await context.events.raise(tx, 'summariesChanged', { customerId: master.customerId });
    await context.audit(tx, aboutMaster(master));
  });
}
