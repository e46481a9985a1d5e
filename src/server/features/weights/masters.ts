import type { Reply } from '../../../contract/call.ts';
import type { Page, Paging } from '../../../contract/paging.ts';
import { Problem } from '../../../contract/problems.ts';
import {
  maxWeightMasters,
  type PartWeights,
  type WeightMaster,
  type weightCalls,
} from '../../../contract/weights.ts';
import { behaviourValueCode } from '../../../domain/instruments/elements.ts';
import {
  type KeyedWeighting,
  scaleIdsOf,
  takesMasters,
  weightLabels,
} from '../../../domain/scoring/weight-elements.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { AuditSubject, StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { found } from '../../platform/found.ts';
import type { Body, Query } from '../../platform/http/route.ts';
import { findCustomer, lockCustomer } from '../customers/queries.ts';
import { findNewestPack } from '../instruments/queries.ts';
import { currentNormId } from '../norms/queries.ts';
import { findPartner } from '../partners/queries.ts';
import { findTestPart } from '../tests/test-part.ts';
import { keyWeights } from './operations.ts';
import {
  deleteMaster,
  findMaster,
  insertMaster,
  listScaleOrders,
  pageMasters,
  type StoredMaster,
  tallyMasters,
  updateMaster,
} from './queries.ts';
import { inStandardOrder } from './standard-order.ts';

type Calls = typeof weightCalls;

export function aboutMaster({ id, partnerId, customerId }: StoredMaster): AuditSubject {
  return { partnerId, customerId, targetId: id };
}

function present(master: StoredMaster): WeightMaster {
  return { ...master, updatedAt: toTokyoIso(master.updatedAt) };
}

export async function partnerElementNames(tx: Sql, partnerId: string): Promise<string[]> {
  return found(await findPartner(tx, partnerId)).elementNames;
}

/** The norm that the customer's next test of this instrument would take. */
async function normOfNewTests(tx: Sql, customerId: string, code: string): Promise<string | null> {
  const newest = found((await listScaleOrders(tx, code)).at(-1));
  return currentNormId(tx, { customerId, instrumentId: newest.id });
}

export function getWeightElements(
  context: StaffContext,
  customerId: string,
  { code, testId }: Query<Calls['getWeightElements']>,
): Promise<Reply<Calls['getWeightElements']>> {
  return context.transaction(async (tx) => {
    const { partnerId } = found(await findCustomer(tx, customerId));
    const part = testId ? (await findTestPart(tx, testId, code)).part : undefined;
    const version = part?.pack ?? (await findNewestPack(tx, code));
    const pack = await inStandardOrder(tx, found(version));
    const behaviourValuePack = await findNewestPack(tx, behaviourValueCode);
    return {
      ...weightLabels(pack, await partnerElementNames(tx, partnerId)),
      scaleIds: scaleIdsOf(pack),
      normId: part ? part.normId : await normOfNewTests(tx, customerId, code),
      takesMasters: takesMasters(pack, behaviourValuePack),
    };
  });
}

export function listWeights(
  context: StaffContext,
  customerId: string,
  paging: Paging,
): Promise<Page<WeightMaster>> {
  return context.transaction(async (tx) => {
    found(await findCustomer(tx, customerId));
    const { items, total } = await pageMasters(tx, customerId, paging);
    return { items: items.map(present), total };
  });
}

export async function getWeights(context: StaffContext, id: string): Promise<WeightMaster> {
  return present(found(await context.transaction((tx) => findMaster(tx, id))));
}

async function keyMaster(tx: Sql, input: PartWeights): Promise<KeyedWeighting> {
  return keyWeights(tx, found(await findNewestPack(tx, behaviourValueCode)), input, 'weights');
}

export function createWeights(
  context: StaffContext,
  customerId: string,
  input: Body<Calls['createWeights']>,
): Promise<{ id: string }> {
  return context.transaction(async (tx) => {
    // The lock makes racing registrations take their numbers in turn.
    const { partnerId } = found(await lockCustomer(tx, customerId, 'edit'));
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
    const master = found(await findMaster(tx, id));
    const keyed = await keyMaster(tx, input);
    // A new name or weight must not carry an old mean and SD over to today's norm.
    const keepsSpread = input.mean === master.mean && input.sd === master.sd;
    const normId = keepsSpread
      ? master.normId
      : await normOfNewTests(tx, master.customerId, behaviourValueCode);
    const isStored = await updateMaster(tx, id, { ...input, ...keyed, normId, updatedAt: context.now() });
    if (!isStored) throw new Problem('edit_conflict');
    await context.audit(tx, aboutMaster(master));
  });
}

export function deleteWeights(context: StaffContext, id: string): Promise<void> {
  return context.transaction(async (tx) => {
    await context.audit(tx, aboutMaster(found(await deleteMaster(tx, id))));
  });
}
