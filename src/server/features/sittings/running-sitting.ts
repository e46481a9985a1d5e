import { Problem } from '../../../contract/problems.ts';
import { requireOpen } from './admission.ts';
import type { Sitting, TimedSitting } from './queries.ts';
import type { SignedInSeat } from './session-queries.ts';

interface SittingRequest {
  seat: SignedInSeat;
  sitting: TimedSitting | undefined;
  /** The sitting that the caller started, when it says so. */
  expectedId?: string | undefined;
}

/** A sitting that still takes answers. One that is overdue is refused alike before and after the sweep. */
export function requireRunning({ seat, sitting, expectedId }: SittingRequest, now: Date): TimedSitting {
  if (expectedId && expectedId !== sitting?.id) throw new Problem('sitting_replaced');
  if (!sitting) throw new Problem('part_not_started');
  if (sitting.endReason === 'finished') throw new Problem('part_finished');
  if (now < seat.startsAt || seat.closedOutAt) requireOpen(seat, now);

  if (!sitting.endedAt && now < sitting.cutOffAt) return sitting;
  requireOpen(seat, now);
  throw new Problem('part_timed_out');
}

export function staleSeq({ seq, answers }: Sitting): Problem {
  return new Problem('stale_seq', { seq, answers });
}
