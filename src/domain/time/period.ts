import { minuteMs } from './durations.ts';

export const periodStates = ['notOpen', 'open', 'closed'] as const;
export type PeriodState = (typeof periodStates)[number];

/** The end minute is included: a test that ends at 23:59 closes at 00:00:00. */
export function closingTime(endsAt: Date): Date {
  return new Date((Math.floor(endsAt.getTime() / minuteMs) + 1) * minuteMs);
}

export function hasEnded(endsAt: Date, now: Date): boolean {
  return now >= closingTime(endsAt);
}

export interface Period {
  startsAt: Date;
  endsAt: Date;
  /** Closing a test out ends it, whatever its dates say. */
  closedOutAt?: Date | null;
}

export function periodState(period: Period, now: Date): PeriodState {
  if (period.closedOutAt) return 'closed';
  if (now < period.startsAt) return 'notOpen';
  return hasEnded(period.endsAt, now) ? 'closed' : 'open';
}

/** A personal deadline stands in for the test's end, when it is later. */
export function withDeadline(period: Period, personalDeadline: Date | null): Period {
  return personalDeadline && personalDeadline > period.endsAt
    ? { ...period, endsAt: personalDeadline }
    : period;
}

/** The end that examinees are shown. It is the close-out if that came first, so that a closed test does not look open. */
export function effectiveEnd({ endsAt, closedOutAt }: Period): Date {
  return closedOutAt && closedOutAt < endsAt ? closedOutAt : endsAt;
}
