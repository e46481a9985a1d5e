import { randomBytes } from 'node:crypto';
import { Problem } from '../../../contract/problems.ts';
import type { TestSettings } from '../../../contract/test-settings.ts';
import { renamedScales } from '../../../domain/instruments/elements.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findPartner } from '../companies/queries.ts';
import { currentNormId } from '../instruments/queries.ts';
import { inStandardOrder } from '../instruments/standard-order.ts';
import { aboutTest, lockVisibleCustomer } from './operations.ts';
import { loadParts, type Part } from './parts.ts';
import { findTest, insertPart, insertTest, type TestRow, updatePart } from './queries.ts';
import { moveLicences } from './reservations.ts';
import { addSeats } from './seats.ts';
import { resolveParts, toColumns } from './settings.ts';

export async function addTest(
  context: StaffContext,
  tx: Sql,
  customerId: string,
  settings: TestSettings,
): Promise<TestRow> {
  const { partnerId } = await lockVisibleCustomer(tx, customerId);
  const { elementNames } = orNotFound(await findPartner(tx, partnerId));
  const parts = await resolveParts(tx, settings);

  const test = await insertTest(tx, {
    ...toColumns(settings),
    partnerId,
    customerId,
    key: randomBytes(10).toString('hex'),
    createdAt: context.now(),
  });
  const ids = aboutTest(test);
  for (const [position, { pack, ...part }] of parts.entries()) {
    const normId = await currentNormId(tx, { instrumentId: part.instrumentId, customerId });
    const scaleNames = renamedScales(await inStandardOrder(tx, pack), elementNames);
    await insertPart(tx, { ...ids, ...part, position, normId, scaleNames });
  }
  await addSeats(tx, ids, settings.seats);
  await moveLicences(context, tx, test, settings.seats, 'testCreated');
  return test;
}

/** Clears the mean and SD of the stale parts, because typed values describe the scores of one norm only. */
export async function dropStaleSpread(
  tx: Sql,
  testId: string,
  isStale: (part: Part) => boolean,
): Promise<void> {
  for (const { id, storedWeights: weights } of (await loadParts(tx, testId)).filter(isStale)) {
    if (weights) await updatePart(tx, id, { weights: { ...weights, mean: null, sd: null } });
  }
}

function inheritsAcrossNorms({ pack, normId, weights }: Part, originals: Part[]): boolean {
  const original = originals.find((part) => part.pack.code === pack.code);
  if (!original || original.normId === normId) return false;
  return weights?.mean === original.weights?.mean && weights?.sd === original.weights?.sd;
}

export function createTest(
  context: StaffContext,
  customerId: string,
  { copyOf, ...settings }: TestSettings & { copyOf?: string },
): Promise<TestRow> {
  return context.transaction(async (tx) => {
    const test = await addTest(context, tx, customerId, settings);
    if (copyOf) {
      const original = await findTest(tx, copyOf);
      if (original?.customerId !== customerId) throw new Problem('not_found');
      await context.events.raise(tx, 'testCopied', { originalId: original.id, testId: test.id });
      const originals = await loadParts(tx, original.id);
      await dropStaleSpread(tx, test.id, (part) => inheritsAcrossNorms(part, originals));
    }
    await context.audit(tx, aboutTest(test));
    return test;
  });
}
