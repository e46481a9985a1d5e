import type { Reply } from '../../../contract/call.ts';
import type { Instrument } from '../../../contract/instruments.ts';
import { Problem } from '../../../contract/problems.ts';
import type { weightCalls } from '../../../contract/weights.ts';
import { behaviourValueCode } from '../../../domain/instruments/elements.ts';
import { hasEstimatedMinutes } from '../../../domain/instruments/pack-defaults.ts';
import { reportsOf } from '../../../domain/reports/catalogue.ts';
import { scaleIdsOf, takesMasters, weightLabels } from '../../../domain/scoring/weight-elements.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Query } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findCustomer } from '../companies/queries.ts';
import { findNewestPack, listCurrent } from '../instruments/queries.ts';
import { inStandardOrder } from '../instruments/standard-order.ts';
import { normOfNewTests, partnerElementNames } from '../weights/masters.ts';
import { listWeighable } from '../weights/weighable.ts';
import { findTestPart, loadParts } from './parts.ts';
import { findTest } from './queries.ts';

// What the forms for a test and its weights offer: each instrument's current version or, given `testId`, the test's own.

export async function listInstruments(
  context: StaffContext,
  { includeRetired, testId }: { includeRetired: boolean; testId?: string },
): Promise<{ items: Instrument[] }> {
  const current = await context.transaction(async (tx) => {
    const parts = testId ? await loadParts(tx, testId) : [];
    return (await listCurrent(tx)).map(({ pack, isRetired }) => ({
      pack: parts.find((part) => part.pack.code === pack.code)?.pack ?? pack,
      isRetired,
    }));
  });
  const items = current
    .filter(({ isRetired }) => includeRetired || !isRetired)
    .map(({ pack, isRetired }) => ({
      ...pack,
      isRetired,
      questionCount: pack.items.length,
      hasStressLevel: Boolean(pack.stress),
      minutes: pack.guide.minutes,
      isMinutesEstimated: hasEstimatedMinutes(pack),
      reports: reportsOf(pack),
    }));
  return { items };
}

export function getWeightElements(
  context: StaffContext,
  customerId: string,
  { code, testId }: Query<typeof weightCalls.getWeightElements>,
): Promise<Reply<typeof weightCalls.getWeightElements>> {
  return context.transaction(async (tx) => {
    const { partnerId } = orNotFound(await findCustomer(tx, customerId));
    const part = testId ? (await findTestPart(tx, testId, code)).part : undefined;
    const version = part?.pack ?? (await findNewestPack(tx, code));
    const pack = await inStandardOrder(tx, orNotFound(version));
    const behaviourValuePack = await findNewestPack(tx, behaviourValueCode);
    return {
      ...weightLabels(pack, await partnerElementNames(tx, partnerId)),
      scaleIds: scaleIdsOf(pack),
      normId: part ? part.normId : await normOfNewTests(tx, customerId, code),
      takesMasters: takesMasters(pack, behaviourValuePack),
    };
  });
}

export function listWeightScales(
  context: StaffContext,
  customerId: string,
  { testId }: Query<typeof weightCalls.listWeightScales>,
): Promise<Reply<typeof weightCalls.listWeightScales>> {
  return context.transaction(async (tx) => {
    const customer = orNotFound(await findCustomer(tx, customerId));
    const test = testId ? orNotFound(await findTest(tx, testId)) : undefined;
    if (test && test.customerId !== customer.id) throw new Problem('not_found');
    const items = await listWeighable(tx, {
      customerId,
      elementNames: await partnerElementNames(tx, customer.partnerId),
      parts: test ? await loadParts(tx, test.id) : [],
    });
    return { items };
  });
}
