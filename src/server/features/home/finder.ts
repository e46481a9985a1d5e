import type { Alert } from '../../../contract/home.ts';
import { alertsPerKind } from '../../../domain/home/limits.ts';
import { addDays } from '../../../domain/time/plain-date.ts';
import { tokyoDate, tokyoInstant } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';

/** Finds the alerts of one kind, in a transaction of its own so that examinees' saves get a turn in between. */
export type AlertFinder = (context: StaffContext) => Promise<Alert[]>;

/** A finder reads one more row than is shown, to tell whether there are more. */
export const readLimit = alertsPerKind + 1;

/** The start of a day in Tokyo, counted from today, so that a page reads the same all day. */
export function startOfDay(context: StaffContext, days: number): Date {
  return tokyoInstant(addDays(tokyoDate(context.now()), days), '00:00');
}
