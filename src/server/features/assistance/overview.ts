import type { Assistance } from '../../../contract/assistance.ts';
import { isLinkOnly } from '../../../domain/examinees/status.ts';
import { eventsOfKind } from '../../../domain/logs/audit-events.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import { tenantOf } from '../sittings/admission.ts';
import { readHistory, toAttempt } from './history.ts';
import { lockEndsOf } from './unlock.ts';

/** What the person did and what was done for them. Who merely looked is the security log's business. */
const timelineEvents = new Set([
  ...eventsOfKind('exam'),
  'mail.invitation',
  'mail.reminder',
  'mail.completion',
  'links.issued',
  'ids.reissued',
  'examinee.signedIn',
  'examinee.signInFailed',
  'examinee.signedOut',
  'examinee.extraTimeSet',
  'examinee.deadlineSet',
  'examinee.unlocked',
  'sitting.reset',
  'sitting.retakeGranted',
  'sitting.retakeWithdrawn',
]);

export async function getAssistance(context: StaffContext, seatId: string): Promise<Assistance> {
  const { seat, sittings, entries } = await readHistory(context, seatId);
  const { lockEnd, sourcePauseEnd } = await lockEndsOf(context, seat);
  await context.transaction((tx) => context.audit(tx, { ...tenantOf(seat), seatIds: [seatId] }));
  return {
    extraMinutes: seat.extraMinutes,
    personalDeadline: seat.personalDeadline && toTokyoIso(seat.personalDeadline),
    lockedUntil: lockEnd && toTokyoIso(lockEnd),
    sourcePausedUntil: sourcePauseEnd && toTokyoIso(sourcePauseEnd),
    isLinkOnly: isLinkOnly(seat),
    attempts: sittings.map(toAttempt),
    timeline: entries.filter(({ event }) => timelineEvents.has(event)),
  };
}
