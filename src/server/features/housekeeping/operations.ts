import { dayMs, minuteMs } from '../../../domain/time/durations.ts';
import { system } from '../../platform/database/system.ts';
import { deleteRequestsBefore } from '../../platform/idempotency/queries.ts';
import type { Services } from '../../platform/services.ts';
import { failBatchesSilentSince } from '../batches/queries.ts';
import { indexSomeSeats } from '../examinees/search-queries.ts';
import { deleteExpiredCounts } from '../quotas/queries.ts';
import { foldSeatCounts } from '../tests/count-queries.ts';

// Scheduled statements that keep earlier features' tables in order. They run as the table owner, across all tenants.

export function sweepQuotaCounts(services: Services): Promise<void> {
  return deleteExpiredCounts(system(services).sql, services.now());
}

const silenceMs = 30 * minuteMs;

/** Fails bulk jobs that have gone silent. One whose process died at every attempt would block its test for good. */
export function failAbandonedBatches(services: Services): Promise<void> {
  const now = services.now();
  return failBatchesSilentSince(system(services).sql, new Date(now.getTime() - silenceMs), now);
}

const keyLifeMs = dayMs;

export function sweepIdempotencyKeys(services: Services): Promise<void> {
  return deleteRequestsBefore(system(services).sql, new Date(services.now().getTime() - keyLifeMs));
}

export function sumSeatCounts(services: Services): Promise<void> {
  return foldSeatCounts(system(services).sql);
}

/** The search index is filled a few seats at a time, so that examinees' saves get the embedded connection in between. */
const seatsPerStatement = 200;

export async function indexWaitingSeats(services: Services): Promise<void> {
  let count: number;
  do count = await indexSomeSeats(system(services).sql, seatsPerStatement);
  while (count === seatsPerStatement);
}
