import type { SeatStatus } from '../examinees/status.ts';
import { type Period, periodState, withDeadline } from '../time/period.ts';
import { addDays } from '../time/plain-date.ts';
import { tokyoDate, tokyoInstant } from '../time/tokyo.ts';
import type { SentKind } from './kinds.ts';

export const mailingObstacles = ['hidden', 'closed'] as const;
export type MailingObstacle = (typeof mailingObstacles)[number];

/** A deleted test is hidden too. */
export interface MailedTest extends Period {
  isVisible: boolean;
  isCustomerVisible: boolean;
}

/** Nobody gets two reminders within this time, however they were asked for. */
export const reminderGapHours = 12;

/** Why a person cannot be invited to the test now, if there is a reason. Their own deadline may keep the test open. */
export function mailingObstacle(
  test: MailedTest,
  personalDeadline: Date | null,
  now: Date,
): MailingObstacle | null {
  if (!test.isVisible || !test.isCustomerVisible) return 'hidden';
  return periodState(withDeadline(test, personalDeadline), now) === 'closed' ? 'closed' : null;
}

export interface WaitingMail extends MailedTest {
  kind: SentKind;
  isCurrent: boolean;
  status: SeatStatus;
  personalDeadline: Date | null;
}

/** Whether a mail should still go out. It is checked on writing, and again on sending, which may be hours later. */
export function isStillDue(mail: WaitingMail, now: Date): boolean {
  const obstacle = mailingObstacle(mail, mail.personalDeadline, now);
  if (!mail.isCurrent || obstacle === 'hidden') return false;
  if (mail.kind === 'message') return true;
  if (mail.kind === 'completion') return mail.status === 'finished';
  return mail.status !== 'finished' && obstacle === null;
}

interface Schedule {
  reminderDays: number[];
  reminderHour: number;
}

/** The times of the scheduled reminders, earliest first. They count back from the last day, and so move with it. */
export function reminderTimes({ reminderDays, reminderHour }: Schedule, endsAt: Date): Date[] {
  const time = `${String(reminderHour).padStart(2, '0')}:00`;
  return [...reminderDays]
    .sort((one, other) => other - one)
    .map((days) => tokyoInstant(addDays(tokyoDate(endsAt), -days), time))
    .filter((instant) => instant < endsAt);
}
