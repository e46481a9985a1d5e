import type { Reply } from '../../../contract/call.ts';
import type { ExamPart, sittingCalls } from '../../../contract/sittings.ts';
import { partStatus } from '../../../domain/examinees/status.ts';
import type { Pack } from '../../../domain/instruments/pack.ts';
import { unansweredQuestions } from '../../../domain/instruments/questions.ts';
import { closingTime, periodState } from '../../../domain/time/period.ts';
import type { ExamContext } from '../../platform/context.ts';
import { system } from '../../platform/database/system.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import type { Seat } from '../examinees/queries.ts';
import { loadParts } from '../tests/parts.ts';
import { admitExaminee } from './admission.ts';
import { listPartProgress, type PartProgress } from './deadline-queries.ts';
import { listCurrentSittings, listLatestResults } from './queries.ts';
import type { SignedInSeat } from './sign-in-queries.ts';
import { timeOutOverdue } from './time-outs.ts';

export type MenuEntry = Reply<typeof sittingCalls.getExamGuide>;

type PartState = Pick<MenuEntry, 'status' | 'openForMs' | 'timeLeftMs' | 'isScored'>;

/** The test's parts with their stored statuses. It costs no query for someone who has not begun. */
export async function listOwnParts(tx: Sql, seat: Seat): Promise<ExamPart[]> {
  const parts = await loadParts(tx, seat.testId);
  const sittings = seat.status === 'notStarted' ? [] : await listCurrentSittings(tx, [seat.id]);
  return parts.map(({ id, pack }) => ({
    id,
    code: pack.code,
    name: pack.name,
    status: partStatus(sittings.find((sitting) => sitting.partId === id)),
  }));
}

/** A sitting past its cut-off is shown as timed out, whether or not the sweep has come to it. */
function partStateOf(seat: SignedInSeat, pack: Pack, progress: PartProgress, now: Date): PartState {
  const { answers, endReason, timeUpAt, cutOffAt } = progress;
  const until = (moment: Date): number => Math.max(0, moment.getTime() - now.getTime());

  if (!answers) {
    const openForMs = periodState(seat, now) === 'closed' ? 0 : until(closingTime(seat.endsAt));
    return { status: 'notStarted', openForMs, timeLeftMs: openForMs && until(timeUpAt), isScored: false };
  }
  const timeLeftMs = endReason ? 0 : until(timeUpAt);
  return {
    status: endReason ?? (now < cutOffAt ? 'inProgress' : 'timedOut'),
    openForMs: timeLeftMs,
    timeLeftMs,
    isScored: timeLeftMs === 0 && unansweredQuestions(pack, answers).length === 0,
  };
}

/** The test's parts as this examinee sees them now. */
export async function loadMenu(tx: Sql, seat: SignedInSeat, now: Date): Promise<MenuEntry[]> {
  const parts = await loadParts(tx, seat.testId);
  const progresses = await listPartProgress(tx, seat.id);
  return parts.map(({ id, pack, timeLimitMinutes }) => {
    const progress = orNotFound(progresses.find(({ partId }) => partId === id));
    const limit = progress.answers && !progress.deadline ? null : timeLimitMinutes;
    return {
      id,
      code: pack.code,
      name: pack.name,
      ...partStateOf(seat, pack, progress, now),
      isSample: pack.isSample,
      minutes: pack.guide.minutes,
      timeLimitMinutes: limit && limit + seat.extraMinutes,
      questionCount: pack.items.length,
      choices: pack.choices,
      rules: pack.guide.rules,
    };
  });
}

/** Loads the menu, and first finishes a seat whose time has run out, so that its survey need not wait for the sweep. */
export async function openMenu(context: ExamContext): Promise<{ seat: SignedInSeat; parts: MenuEntry[] }> {
  const sql = system(context).frequentSql;
  const seat = await admitExaminee(context, sql);
  const parts = await loadMenu(sql, seat, context.now());
  if (seat.status !== 'inProgress' || parts.some((part) => part.openForMs > 0)) return { seat, parts };

  await timeOutOverdue(context, { seatId: seat.id });
  return { seat: await admitExaminee(context, sql), parts };
}

/** Whether feedback can be downloaded. Someone whose every part timed out without a score has none. */
export async function mayHaveFeedback(
  tx: Sql,
  test: { offersFeedback: boolean },
  seat: Seat,
): Promise<boolean> {
  if (!test.offersFeedback || seat.status !== 'finished') return false;
  const sittings = await listCurrentSittings(tx, [seat.id]);
  const sittingIds = sittings.map(({ id }) => id);
  return (await listLatestResults(tx, sittingIds)).length > 0;
}
