import { Problem } from '../../../contract/problems.ts';
import {
  type Attempts,
  attemptMemoryMs,
  maxCountedIds,
  secondsToWait,
  withAttempt,
} from '../../../domain/access/throttle.ts';
import type { Context } from '../context.ts';
import { system } from '../database/system.ts';
import type { Sql } from '../database/tables.ts';
import { FairQueue, placesEach, unavailable } from '../fair-queue.ts';
import { sourceOf } from '../http/source.ts';
import type { Services } from '../services.ts';
import {
  deleteAttempts,
  deleteAttemptsBefore,
  deleteAttemptsBeyond,
  listAttemptsAt,
  lockAttempts,
  type StoredAttempts,
  updateAttempts,
  withdrawAttempt,
} from './attempt-queries.ts';
import { type Counter, counterOf, refuseIfSpent } from './failure-limits.ts';
import { deleteDrainedCounts } from './failure-queries.ts';

// Guesses are counted by the ID that was typed, whether or not it exists. `failure-limits.ts` counts across IDs.

function refuseIfLocked(attempts: StoredAttempts, now: Date): void {
  if (attempts.exemptUntil && attempts.exemptUntil > now) return;
  const retryAfterSeconds = secondsToWait(attempts, now);
  if (retryAfterSeconds > 0) throw new Problem('too_many_attempts', { retryAfterSeconds, isStaff: true });
}

export function countFailure(tx: Sql, key: Buffer, earlier: Attempts, now: Date): Promise<void> {
  return updateAttempts(tx, key, withAttempt(earlier, now));
}

/** A password is checked outside any transaction, so it counts as a failure until it has passed. */
async function countInAdvance(tx: Sql, key: Buffer, now: Date): Promise<Attempts> {
  const earlier = await lockAttempts(tx, key, now);
  refuseIfLocked(earlier, now);
  await countFailure(tx, key, earlier, now);
  return earlier;
}

/** When the last of these keys may be tried again, or null if all may be now. */
export async function lockedUntil(services: Services, keys: Buffer[]): Promise<Date | null> {
  const now = services.now();
  const counts = await listAttemptsAt(system(services).sql, keys);
  const seconds = Math.max(0, ...counts.map((attempts) => secondsToWait(attempts, now)));
  return seconds > 0 ? new Date(now.getTime() + seconds * 1000) : null;
}

export function clearAttempts(tx: Sql, key: Buffer): Promise<void> {
  return deleteAttempts(tx, [key]);
}

const oneForEachName = placesEach(1, 1, 50);
const byKey = new FairQueue(oneForEachName);
const bySource = new FairQueue({ ...oneForEachName, isPaced: true });
const allAnonymous = new FairQueue({ ...oneForEachName, all: 1 });
const maxWaitingSources = 100;

function refuseIfCrowded(): void {
  if (allAnonymous.waitingCount >= maxWaitingSources) throw unavailable();
}

/**
 * Runs an anonymous call unless its source is past the limit. Such calls run one at a time, each source in turn,
 * so that they leave a hashing thread and database connections to others.
 */
export function throttledBySource<Result>(
  context: Context,
  limit: 'staffBySource' | 'resetsBySource',
  work: (counter: Counter) => Promise<Result>,
): Promise<Result> {
  const source = sourceOf(context.address);
  const counter = counterOf(limit, source);
  return bySource.runFor(source, async () => {
    // This check comes before the read, so that a flood from many sources is refused without the database.
    refuseIfCrowded();
    await refuseIfSpent(system(context).sql, counter, context.now());
    refuseIfCrowded();
    return allAnonymous.runFor(source, () => work(counter));
  });
}

/**
 * Runs a check of a staff secret, which fails by throwing. One key's checks take turns, because each counts as a
 * failure until it has passed, and many right answers at once would lock the account.
 */
export function throttledBy<Result>(
  services: Services,
  key: Buffer,
  check: () => Promise<Result>,
): Promise<Result> {
  const { sql, transaction } = system(services);

  return byKey.runFor(key.toString('hex'), async () => {
    // Read first, so that a refusal costs no transaction.
    for (const attempts of await listAttemptsAt(sql, [key])) refuseIfLocked(attempts, services.now());
    const earlier = await transaction((tx) => countInAdvance(tx, key, services.now()));
    try {
      const result = await check();
      await clearAttempts(sql, key);
      return result;
    } catch (error) {
      // Being asked for a code or to come back is no failure. Nor does it clear the count, which also guards the code.
      const isUndecided =
        error instanceof Problem &&
        ['code_required', 'unavailable', 'too_many_requests'].includes(error.body.code);
      if (isUndecided) await withdrawAttempt(sql, key, earlier.lastAt);
      throw error;
    }
  });
}

export async function sweepAttempts(services: Services): Promise<void> {
  const { sql } = system(services);
  const now = services.now();
  await deleteAttemptsBefore(sql, new Date(now.getTime() - attemptMemoryMs));
  await deleteAttemptsBeyond(sql, maxCountedIds);
  await deleteDrainedCounts(sql, now);
}
