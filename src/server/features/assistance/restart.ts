import type { assistanceCalls } from '../../../contract/assistance.ts';
import { Problem } from '../../../contract/problems.ts';
import { awaitsRetake, type Restart, restartFor } from '../../../domain/examinees/assistance.ts';
import { onPartNorm } from '../../../domain/scoring/score-sitting.ts';
import { periodState, withDeadline } from '../../../domain/time/period.ts';
import type { StaffContext } from '../../platform/context.ts';
import { system } from '../../platform/database/system.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { requireSeat } from '../examinees/holders.ts';
import { updateSeat } from '../examinees/queries.ts';
import { finishSeat } from '../sittings/end-sitting.ts';
import {
  insertResult,
  listAttempts,
  listCurrentSittings,
  listLatestResults,
  type Sitting,
} from '../sittings/queries.ts';
import { loadParts, type Part } from '../tests/parts.ts';
import { moveLicences } from '../tests/reservations.ts';
import { aboutAssistance, lockSeatToAssist } from './assisted-seat.ts';
import { setAside } from './queries.ts';

/** Resets a part or grants a retake. The request names the sitting, so a repeat cannot cost twice or wipe the next. */
export function restartPart(
  context: StaffContext,
  seatId: string,
  restart: Restart,
  { sittingId, reason }: Body<typeof assistanceCalls.resetSitting>,
): Promise<void> {
  return context.transaction(async (tx) => {
    const { test, seat } = await lockSeatToAssist(tx, seatId);
    const sitting = orNotFound((await listAttempts(tx, seatId)).find(({ id }) => id === sittingId));
    if (!sitting.isCurrent) throw new Problem('sitting_set_aside');
    if (restartFor(sitting) !== restart) {
      throw new Problem(restart === 'reset' ? 'retake_needed' : 'reset_suffices');
    }
    const period = withDeadline(test, seat.personalDeadline);
    if (periodState(period, context.now()) === 'closed') throw new Problem('deadline_needed');

    await setAside(tx, sitting.id, restart);
    // Never `notStarted`: the seat holds this person's earlier sitting, and must not pass to anyone else.
    await updateSeat(tx, seatId, { status: 'inProgress', finishedAt: null });
    await context.events.raise(tx, 'reportsChanged', { testId: test.id, seatIds: [seatId] });
    await context.audit(tx, { ...aboutAssistance(seat, reason), targetId: sitting.id });
    if (restart === 'retake') await moveLicences(context, tx, test, 1, 'retakeGranted', sitting.partId);
  });
}

/** Rescores a restored sitting if its part's norm has changed, because a rescoring skips sittings that are set aside. */
async function catchUpWithNorm(tx: Sql, part: Part, sitting: Sitting, createdAt: Date): Promise<void> {
  const stored = orNotFound((await listLatestResults(tx, [sitting.id]))[0]);
  if (stored.normId === part.normId) return;
  await insertResult(tx, { ...onPartNorm(part, sitting, stored), revision: stored.revision + 1, createdAt });
}

export async function withdrawRetake(
  context: StaffContext,
  seatId: string,
  { sittingId, reason }: Body<typeof assistanceCalls.withdrawRetake>,
): Promise<void> {
  // Only the table owner can announce a finish to the partner's webhooks, so the seat is read as the caller first.
  await context.transaction((tx) => requireSeat(tx, seatId));
  await system(context).transaction(async (tx) => {
    const { test, seat } = await lockSeatToAssist(tx, seatId);
    const attempts = await listAttempts(tx, seatId);
    const sitting = orNotFound(attempts.find(({ id }) => id === sittingId));
    if (!awaitsRetake(sitting, attempts)) throw new Problem('retake_not_waiting');

    const parts = await loadParts(tx, test.id);
    await setAside(tx, sitting.id, null);
    const part = orNotFound(parts.find(({ id }) => id === sitting.partId));
    await catchUpWithNorm(tx, part, sitting, context.now());
    const ended = (await listCurrentSittings(tx, [seatId])).filter(({ endedAt }) => endedAt);
    if (seat.status === 'finished' || ended.length === parts.length)
      await finishSeat(context, tx, seat, ended, 'retakeWithdrawn');
    await context.events.raise(tx, 'reportsChanged', { testId: test.id, seatIds: [seatId] });
    await context.audit(tx, { ...aboutAssistance(seat, reason), targetId: sitting.id });
    await moveLicences(context, tx, test, -1, 'retakeWithdrawn', sitting.partId);
  });
}
