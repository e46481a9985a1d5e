import type { Context } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { type Seat, updateSeat } from '../examinees/queries.ts';
import { mailOnStart } from '../invitations/seat-events.ts';
import { listCurrentSittings } from './queries.ts';

/** Comes before each new sitting, online or on paper. The caller holds the seat's lock. */
export async function startSeat(
  context: Context,
  tx: Sql,
  seat: Seat & { remainingNoticeCount: number | null },
  startedAt: Date,
): Promise<void> {
  // After a reset or a retake, the day of the test is that of the sitting which counts.
  const isFirst = seat.status === 'notStarted' || (await listCurrentSittings(tx, [seat.id])).length === 0;
  if (isFirst) await updateSeat(tx, seat.id, { status: 'inProgress', startedAt });
  // Answers on paper may come in after the seat has lapsed.
  if (seat.status === 'finished') await updateSeat(tx, seat.id, { status: 'inProgress', finishedAt: null });
  if (seat.status === 'notStarted') await mailOnStart(context, tx, seat);
}
