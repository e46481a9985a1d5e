import { hourMs, minuteMs } from '../time/durations.ts';

const firstPauseMs = 15_000;

/** One or two failures may be about those mails alone, so they hold up no others. */
const failuresBeforeHold = 3;
const longestHoldMs = 10 * minuteMs;

/** An address that is put off this often, which takes about half a day, is given up. */
export const maxDeferrals = 20;

/** How long a mail waits after its nth failed attempt. */
export function retryPauseMs(attempts: number): number {
  return Math.min(firstPauseMs * 2 ** (attempts - 1), hourMs);
}

/** How long all of a tenant's mail waits after so many failures in a row. */
export function holdMs(failures: number): number {
  if (failures < failuresBeforeHold) return 0;
  return Math.min(minuteMs * 2 ** (failures - failuresBeforeHold), longestHoldMs);
}
