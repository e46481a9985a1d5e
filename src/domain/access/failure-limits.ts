import { dayMs, hourMs } from '../time/durations.ts';

/** A leaky bucket: `allowance` failures may come at once, and they drain away evenly over `periodMs`. */
export interface Limit {
  allowance: number;
  periodMs: number;
}

export interface FailureCount {
  count: number;
  lastAt: Date;
  /** When there is room for another failure. Null if there was room at `lastAt`. */
  refusesUntil: Date | null;
  drainedAt: Date;
}

export const failureLimits = {
  staffBySource: { allowance: 100, periodMs: 6 * hourMs },
  resetsBySource: { allowance: 30, periodMs: hourMs },
  resetsByAccount: { allowance: 10, periodMs: hourMs },
  /** Past this limit, sign-ins and reset requests that name no account get their usual answer, but are not logged. */
  staffInAll: { allowance: 2000, periodMs: dayMs },
  examineesBySource: { allowance: 300, periodMs: 6 * hourMs },
  examineesInAll: { allowance: 10_000, periodMs: dayMs },
} satisfies Record<string, Limit>;

/** From this many guessable IDs on, a test's limits grow no further. */
export const maxGuessableIds = 1500;

/**
 * The limits on failed sign-ins to a test. One source may fail once for every third guessable ID, as a class behind
 * one router might. All sources together may fail twice as often, so no single source can pause the test for
 * everyone.
 */
export function guessLimits(guessableIdCount: number): { bySource: Limit; inAll: Limit } {
  const allowance = Math.max(50, Math.ceil(Math.min(guessableIdCount, maxGuessableIds) / 3));
  return {
    bySource: { allowance, periodMs: dayMs },
    inAll: { allowance: 2 * allowance, periodMs: dayMs },
  };
}

/** Adds a failure to a count. Those under way when the limit was reached count too, and lengthen the wait. */
export function withFailure(earlier: FailureCount, { allowance, periodMs }: Limit, now: Date): FailureCount {
  const drainMs = periodMs / allowance;
  const elapsedMs = Math.max(0, now.getTime() - earlier.lastAt.getTime());
  const count = Math.max(0, earlier.count - elapsedMs / drainMs) + 1;
  const whenDrainedTo = (level: number): Date => new Date(now.getTime() + (count - level) * drainMs);
  return {
    count,
    lastAt: now,
    refusesUntil: count > allowance - 1 ? whenDrainedTo(allowance - 1) : null,
    drainedAt: whenDrainedTo(0),
  };
}

/** Gives zero for an instant that has passed, and for null. */
export function secondsUntil(instant: Date | null, now: Date): number {
  return instant ? Math.max(0, Math.ceil((instant.getTime() - now.getTime()) / 1000)) : 0;
}
