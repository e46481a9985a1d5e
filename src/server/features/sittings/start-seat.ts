import { optionsOf, type TestOptions } from '../../../contract/test-options.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import type { Context } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { type Seat, updateSeat } from '../examinees/queries.ts';
import { listAttempts } from './queries.ts';

/** After a reset or a retake, the day of the test is that of the new attempt, even if other parts were sat earlier. */
async function startsAfresh(tx: Sql, seat: Seat, startedAt: Date): Promise<boolean> {
  if (seat.status === 'notStarted' || !seat.startedAt) return true;
  const attempts = await listAttempts(tx, seat.id);
  const begunPartIds = attempts.filter(({ isCurrent }) => isCurrent).map(({ partId }) => partId);
  const awaitsRepeat = attempts.some(({ partId }) => !begunPartIds.includes(partId));
  return begunPartIds.length === 0 || (awaitsRepeat && tokyoDate(startedAt) > tokyoDate(seat.startedAt));
}

/** Marks the seat as in progress before each new sitting, online or on paper. The caller holds the seat's lock. */
export async function startSeat(
  context: Context,
  tx: Sql,
  seat: Seat & { options: Partial<TestOptions> },
  startedAt: Date,
): Promise<void> {
  if (await startsAfresh(tx, seat, startedAt))
    await updateSeat(tx, seat.id, { status: 'inProgress', startedAt });
  // Answers on paper may come in after the seat has lapsed.
  if (seat.status === 'finished') await updateSeat(tx, seat.id, { status: 'inProgress', finishedAt: null });
  if (seat.status === 'notStarted')
    await context.events.raise(tx, 'seatStarted', { testId: seat.testId, ...optionsOf(seat) });
  else await context.events.raise(tx, 'reportsChanged', { testId: seat.testId, seatIds: [seat.id] });
}
