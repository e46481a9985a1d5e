import { dayMs, minuteMs } from '../time/durations.ts';

/** The attempts at one login ID since it last succeeded. */
export interface Attempts {
  count: number;
  lastAt: Date;
}

const freeAttempts = 10;
const firstWaitMs = 5 * minuteMs;
export const longestWaitMs = 30 * minuteMs;

/** Attempts are forgotten after this long without another. */
export const attemptMemoryMs = dayMs;

/** The sweep keeps the counts of at most this many login IDs, so that made-up IDs cannot fill the database. */
export const maxCountedIds = 100_000;

/** A browser stays known to an account for this long after it last signed in to it. */
export const knownBrowserMs = 365 * dayMs;
export const maxKnownBrowsers = 20;

/** How long a login ID must wait before its next attempt. Past the free attempts, each failure doubles the wait. */
export function secondsToWait({ count, lastAt }: Attempts, now: Date): number {
  if (count < freeAttempts) return 0;
  const waitMs = Math.min(firstWaitMs * 2 ** (count - freeAttempts), longestWaitMs);
  return Math.max(0, Math.ceil((lastAt.getTime() + waitMs - now.getTime()) / 1000));
}

export function withAttempt({ count, lastAt }: Attempts, now: Date): Attempts {
  const isForgotten = now.getTime() - lastAt.getTime() >= attemptMemoryMs;
  return { count: isForgotten ? 1 : count + 1, lastAt: now };
}
