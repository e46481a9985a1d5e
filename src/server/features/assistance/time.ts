import type { assistanceCalls } from '../../../contract/assistance.ts';
import { invalidField } from '../../../contract/problems.ts';
import { isReopenable } from '../../../domain/examinees/assistance.ts';
import { partStatus } from '../../../domain/examinees/status.ts';
import { closingTime } from '../../../domain/time/period.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body } from '../../platform/http/route.ts';
import { requireUnchanged } from '../../platform/record-checks.ts';
import { requireSeat } from '../examinees/holders.ts';
import { updateSeat } from '../examinees/queries.ts';
import { resumeLapsedSeats } from '../sittings/deadline-queries.ts';
import { listAttempts } from '../sittings/queries.ts';
import { timeOutOverdue } from '../sittings/time-outs.ts';
import type { TestRow } from '../tests/queries.ts';
import { aboutAssistance, lockSeatToAssist } from './assisted-seat.ts';
import { reopenSitting } from './queries.ts';

type Calls = typeof assistanceCalls;

export function setExtraTime(
  context: StaffContext,
  seatId: string,
  { minutes, expectedMinutes, asOf, reason }: Body<Calls['setExtraTime']>,
): Promise<void> {
  return context.transaction(async (tx) => {
    const { seat } = await lockSeatToAssist(tx, seatId, asOf);
    requireUnchanged(seat.extraMinutes, expectedMinutes);
    await updateSeat(tx, seatId, { extraMinutes: minutes });
    await context.audit(tx, aboutAssistance(seat, reason, minutes > 0 ? `${minutes}分` : '取り消し'));
  });
}

function checkDeadline(deadline: Date, test: TestRow, now: Date): void {
  if (deadline <= now) throw invalidField('deadline', '期限には、これから先の日時を入力してください。');
  if (closingTime(deadline) < closingTime(test.endsAt)) {
    const end = formatDateTime(test.endsAt);
    throw invalidField('deadline', `期限は早められません。検査の終了日時（${end}）以降で入力してください。`);
  }
}

async function reopenTimedOutSittings(tx: Sql, seatId: string): Promise<number> {
  const sittings = (await listAttempts(tx, seatId)).filter((each) =>
    isReopenable({ ...each, status: partStatus(each) }),
  );
  for (const { id } of sittings) await reopenSitting(tx, id);
  if (sittings.length > 0) await updateSeat(tx, seatId, { status: 'inProgress', finishedAt: null });
  return sittings.length;
}

export async function setPersonalDeadline(
  context: StaffContext,
  seatId: string,
  { deadline: typed, expectedDeadline, asOf, reason }: Body<Calls['setPersonalDeadline']>,
): Promise<{ reopenedCount: number }> {
  // Overdue sittings are timed out first. Otherwise the sweep could end one just after this call, and it would stay shut.
  await context.transaction((tx) => requireSeat(tx, seatId));
  await timeOutOverdue(context, { seatId });

  return context.transaction(async (tx) => {
    const { test, seat } = await lockSeatToAssist(tx, seatId, asOf);
    requireUnchanged<unknown>(seat.personalDeadline, expectedDeadline && new Date(expectedDeadline));
    const deadline = typed === null ? null : new Date(typed);
    if (deadline) checkDeadline(deadline, test, context.now());

    await updateSeat(tx, seatId, { personalDeadline: deadline });
    await resumeLapsedSeats(tx, context.now(), { testId: test.id, seatId });
    const reopenedCount = deadline ? await reopenTimedOutSittings(tx, seatId) : 0;
    if (reopenedCount > 0)
      await context.events.raise(tx, 'reportsChanged', { testId: test.id, seatIds: [seatId] });
    const given = deadline ? `${formatDateTime(deadline)}まで` : '取り消し';
    const note = reopenedCount > 0 ? `${given}（時間切れの検査を再開）` : given;
    await context.audit(tx, aboutAssistance(seat, reason, note));
    return { reopenedCount };
  });
}
