import type { assistanceCalls } from '../../../contract/assistance.ts';
import { Problem } from '../../../contract/problems.ts';
import { type Restart, restartFor } from '../../../domain/examinees/assistance.ts';
import { periodState, withDeadline } from '../../../domain/time/period.ts';
import type { StaffContext } from '../../platform/context.ts';
import { found } from '../../platform/found.ts';
import type { Body } from '../../platform/http/route.ts';
import { withdrawBatches } from '../batches/withdraw.ts';
import { updateSeat } from '../examinees/queries.ts';
import { moveLicences } from '../tests/reservations.ts';
import { aboutHelp, holdSeat } from './held-seat.ts';
import { listAttempts, setAside } from './queries.ts';

/** The request names the sitting, so repeating it can neither cost twice nor wipe the next attempt. */
export function restartPart(
  context: StaffContext,
  seatId: string,
  restart: Restart,
  { sittingId, reason }: Body<typeof assistanceCalls.resetSitting>,
): Promise<void> {
  return context.transaction(async (tx) => {
    const { test, seat } = await holdSeat(tx, seatId);
    const sitting = found((await listAttempts(tx, seatId)).find(({ id }) => id === sittingId));
    if (!sitting.isCurrent) throw new Problem('sitting_set_aside');
    if (restartFor(sitting) !== restart) {
      throw new Problem(restart === 'reset' ? 'retake_needed' : 'reset_suffices');
    }
    const period = withDeadline(test, seat.personalDeadline);
    if (periodState(period, context.now()) === 'closed') throw new Problem('deadline_needed');

    await setAside(tx, sitting.id, restart);
    // Never `notStarted`: the seat holds this person's earlier sitting, and must not pass to anyone else.
    await updateSeat(tx, seatId, { status: 'inProgress', finishedAt: null });
    await withdrawBatches(context, tx, test.id, [seatId]);
    await context.audit(tx, { ...aboutHelp(seat, reason), targetId: sitting.id });
    if (restart === 'retake') await moveLicences(context, tx, test, 1, 'retakeGranted', sitting.partId);
  });
}
