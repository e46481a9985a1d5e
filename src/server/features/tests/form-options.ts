import type { Reply } from '../../../contract/call.ts';
import type { Instrument } from '../../../contract/instruments.ts';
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
import { findTestPart, loadParts } from './parts.ts';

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
