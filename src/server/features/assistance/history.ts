import type { Assistance, Attempt, TimelineEntry } from '../../../contract/assistance.ts';
import { roleLabels } from '../../../domain/access/abilities.ts';
import { isLinkOnly, partStatus } from '../../../domain/examinees/status.ts';
import { eventLabel, eventsOfKind } from '../../../domain/logs/audit-events.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import { system } from '../../platform/database/system.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { requireSeat } from '../examinees/holders.ts';
import type { Seat } from '../examinees/queries.ts';
import { tenantOf } from '../sittings/admission.ts';
import { listAttempts, type StoredAttempt } from '../sittings/queries.ts';
import { loadParts, type Part } from '../tests/parts.ts';
import { listMailsOfSeat, listSeatEvents, listVisibleAccounts } from './queries.ts';
import { lockEndsOf } from './unlock.ts';

export type PastSitting = StoredAttempt & { part: Part };
export type HistoryEntry = TimelineEntry & { address: string | null; messageBody?: string | null };

export interface History {
  seat: Seat;
  sittings: PastSitting[];
  /** Every logged event that names the seat, and every mail to it, oldest first. */
  entries: HistoryEntry[];
}

const mailLabels = {
  invitation: '案内メール',
  reminder: 'リマインドメール',
  completion: '完了通知メール',
  message: 'メッセージ',
};

const mailOutcomes = {
  pending: '送信待ち',
  queued: '送信待ち',
  outbox: '未送信（メールサーバーの設定なし）',
  sent: '送信済み',
  refused: '宛先が受け取りを拒否',
  failed: '送信に失敗',
  withdrawn: '取り消し',
};

export function sittingName({ part, attempt }: PastSitting): string {
  return attempt > 1 ? `${part.pack.code}（${attempt}回目）` : part.pack.code;
}

function toAttempt({ part, ...sitting }: PastSitting): Attempt {
  return {
    ...sitting,
    code: part.pack.code,
    status: partStatus(sitting),
    answeredCount: Object.keys(sitting.answers).length,
    questionCount: sitting.choiceCounts.length,
    startedAt: toTokyoIso(sitting.startedAt),
    endedAt: sitting.endedAt && toTokyoIso(sitting.endedAt),
  };
}

async function loadSittings(tx: Sql, seat: Seat): Promise<PastSitting[]> {
  const parts = await loadParts(tx, seat.testId);
  const attempts = await listAttempts(tx, seat.id);
  return attempts.map((sitting) => ({
    ...sitting,
    part: orNotFound(parts.find(({ id }) => id === sitting.partId)),
  }));
}

async function mailEntries(tx: Sql, seatId: string): Promise<HistoryEntry[]> {
  return (await listMailsOfSeat(tx, seatId)).map(({ id, kind, state, createdAt, sentAt, subject, body }) => ({
    id,
    at: toTokyoIso(sentAt ?? createdAt),
    event: `mail.${kind}`,
    label: mailLabels[kind],
    note: subject ? `「${subject}」${mailOutcomes[state]}` : mailOutcomes[state],
    messageBody: body,
    by: null,
    reason: null,
    address: null,
  }));
}

/** Reads a person's sittings, events and mails. The caller logs the access. */
export async function readHistory(context: StaffContext, seatId: string): Promise<History> {
  // Reading as the caller proves that the person is theirs. Only the table owner can read the log for a tenant.
  const seat = await context.transaction((tx) => requireSeat(tx, seatId));
  const events = await listSeatEvents(system(context).sql, seatId);

  return context.transaction(async (tx) => {
    const sittings = await loadSittings(tx, seat);
    const accountIds = new Set(events.flatMap(({ accountId }) => accountId ?? []));
    const visible = await listVisibleAccounts(tx, [...accountIds]);

    const logged = events.map(({ targetId, accountId, accountName, role, ...event }): HistoryEntry => {
      const sitting = sittings.find(({ id }) => id === targetId);
      return {
        ...event,
        at: toTokyoIso(event.at),
        label: eventLabel(event.event),
        note: sitting ? sittingName(sitting) : event.note,
        // An account that the caller may not see is shown by its role.
        by: visible.some(({ id }) => id === accountId) ? accountName : role && roleLabels[role],
      };
    });
    // What happened before the seat changed hands is another person's data.
    const since = seat.heldSince ? toTokyoIso(seat.heldSince) : '';
    const entries = [...(await mailEntries(tx, seatId)), ...logged].filter(({ at }) => at >= since);
    return { seat, sittings, entries: entries.sort((a, b) => a.at.localeCompare(b.at)) };
  });
}

/** The timeline shows what the person did and what was done for them. Who viewed them is left to the security log. */
const timelineEvents = new Set([
  ...eventsOfKind('exam'),
  'mail.invitation',
  'mail.reminder',
  'mail.completion',
  'mail.message',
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
