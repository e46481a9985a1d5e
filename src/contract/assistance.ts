import { z } from 'zod';
import { maxExtraMinutes, restarts } from '../domain/examinees/assistance.ts';
import { partStatuses } from '../domain/examinees/status.ts';
import { defineCalls } from './call.ts';
import { asOf, date, instant, recordId, requiredText, wholeNumber } from './fields.ts';

const reason = requiredText('理由');
const sittingId = recordId('sittingId には、対象の受検の id を指定してください。');

const attempt = z.object({
  id: z.string(),
  partId: z.string(),
  code: z.string(),
  attempt: z.number(),
  status: z.enum(partStatuses),
  /** Why the sitting was set aside. Null for the current sitting. */
  setAsideFor: z.enum(restarts).nullable(),
  answeredCount: z.number(),
  questionCount: z.number(),
  isScored: z.boolean(),
  /** A paper sitting's times give only the day. */
  isPaper: z.boolean(),
  startedAt: z.string(),
  endedAt: z.string().nullable(),
});

export type Attempt = z.output<typeof attempt>;

const timelineEntry = z.object({
  id: z.string(),
  at: z.string(),
  /** An audit event, or `mail.` and the kind of mail. */
  event: z.string(),
  label: z.string(),
  /** Details of the entry: the part and attempt, the help that was given, or a mail's outcome. */
  note: z.string().nullable(),
  /** The member of staff who acted. */
  by: z.string().nullable(),
  reason: z.string().nullable(),
});

export type TimelineEntry = z.output<typeof timelineEntry>;

const assistance = z.object({
  extraMinutes: z.number(),
  personalDeadline: z.string().nullable(),
  /** Until when failed attempts keep this person from signing in. */
  lockedUntil: z.string().nullable(),
  /** Until when this person's ID is refused from at least one source. */
  sourcePausedUntil: z.string().nullable(),
  /** True while the ID is refused: until the personal link, or an unlock, has recorded a birth date. */
  isLinkOnly: z.boolean(),
  attempts: z.array(attempt),
  /** The timeline runs from the oldest entry to the newest. */
  timeline: z.array(timelineEntry),
});

export type Assistance = z.output<typeof assistance>;

export const assistanceCalls = defineCalls({
  getAssistance: {
    summary: "An examinee's sittings, timeline, and the help in force",
    method: 'GET',
    path: '/examinees/:id/assistance',
    access: 'examinees.assist',
    audit: 'examinee.timelineViewed',
    output: assistance,
  },
  setExtraTime: {
    summary: "Set the minutes added to each of an examinee's parts, the running one included",
    method: 'PUT',
    path: '/examinees/:id/extra-time',
    access: 'examinees.assist',
    audit: 'examinee.extraTimeSet',
    body: z.object({
      minutes: z
        .number('延長時間は数値を入力してください。')
        .max(maxExtraMinutes, `延長時間は${maxExtraMinutes}分以内で入力してください。`)
        .pipe(wholeNumber('延長時間', { min: 0, max: maxExtraMinutes, unit: '分' })),
      /** The value that the caller read. If the stored value differs, the call is an edit conflict. */
      expectedMinutes: z.number().optional(),
      asOf,
      reason,
    }),
  },
  setPersonalDeadline: {
    summary:
      "Set an examinee's own deadline, which reopens the parts that timed out unscored. Null takes it back",
    method: 'PUT',
    path: '/examinees/:id/deadline',
    access: 'examinees.assist',
    audit: 'examinee.deadlineSet',
    body: z.object({
      deadline: instant.nullable(),
      /** The value that the caller read. If the stored value differs, the call is an edit conflict. */
      expectedDeadline: instant.nullish(),
      asOf,
      reason,
    }),
    output: z.object({ reopenedCount: z.number() }),
  },
  unlockExaminee: {
    summary: 'Forget failed sign-ins. `birthDate` corrects the recorded date, and null clears it',
    method: 'POST',
    path: '/examinees/:id/unlocks',
    access: 'examinees.assist',
    audit: 'examinee.unlocked',
    body: z.object({ birthDate: date('生年月日').nullable().optional(), asOf, reason }),
  },
  resumeIdSignIn: {
    summary: "Forget the failed sign-ins across a test's own IDs, which ends their pause",
    method: 'POST',
    path: '/tests/:id/unlocks',
    access: 'examinees.assist',
    audit: 'test.idSignInResumed',
  },
  resetSitting: {
    summary: 'Set a sitting without a result aside, so that the part starts afresh. It is free',
    method: 'POST',
    path: '/examinees/:id/resets',
    access: 'examinees.assist',
    audit: 'sitting.reset',
    body: z.object({ sittingId, reason }),
  },
  grantRetake: {
    summary: 'Set a scored sitting aside, and reserve one more licence for the part',
    method: 'POST',
    path: '/examinees/:id/retakes',
    access: 'examinees.assist',
    audit: 'sitting.retakeGranted',
    body: z.object({ sittingId, reason }),
  },
  withdrawRetake: {
    summary:
      'Take back a retake that has not been begun. The earlier result counts again, and the licence returns',
    method: 'POST',
    path: '/examinees/:id/retake-withdrawals',
    access: 'examinees.assist',
    audit: 'sitting.retakeWithdrawn',
    body: z.object({ sittingId, reason }),
  },
});
