import { Problem } from '../../../contract/problems.ts';
import type { TestIds } from '../../../domain/access/tenants.ts';
import { effectiveEnd, type Period, periodState } from '../../../domain/time/period.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { AuditSubject } from '../../platform/audit.ts';
import type { ExamContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import type { Seat } from '../examinees/queries.ts';
import { loadParts, type Part } from '../tests/parts.ts';
import { hasTimeAfterClosing } from './deadline-queries.ts';
import type { Sitting, TimedSitting } from './queries.ts';
import { findSignedInSeat, type SignedInSeat } from './sign-in-queries.ts';

type TestPeriod = Period & { id: string };

// The examinee's statements run as the table owner, so everything they touch is reached from the token.

export async function admitExaminee(
  context: ExamContext,
  tx: Sql,
  { lock = false } = {},
): Promise<SignedInSeat> {
  const seat = await findSignedInSeat(tx, { tokenHash: context.tokenHash, now: context.now(), lock });
  if (!seat) throw new Problem('not_signed_in');
  if (seat.replacedAt) throw new Problem('taken_over');
  return seat;
}

export async function findOwnPart(
  tx: Sql,
  seat: Seat,
  partId: string,
): Promise<{ part: Part; parts: Part[] }> {
  const parts = await loadParts(tx, seat.testId);
  return { part: orNotFound(parts.find((part) => part.id === partId)), parts };
}

export function requireOpen(period: Period, now: Date): void {
  const state = periodState(period, now);
  if (state === 'open') return;
  const dates = { startsAt: toTokyoIso(period.startsAt), endsAt: toTokyoIso(effectiveEnd(period)) };
  throw new Problem(state === 'closed' ? 'test_closed' : 'test_not_open', dates);
}

/** A closed test still admits those with a deadline of their own, or with time left in a sitting. */
export async function admitsLate(tx: Sql, test: TestPeriod, now: Date, seatId?: string): Promise<boolean> {
  return periodState(test, now) === 'closed' && hasTimeAfterClosing(tx, { testId: test.id, seatId }, now);
}

/** Refuses a sign-in outside the test's period, unless `admitsLate` lets it in. Without `seatId`, any seat counts. */
export async function requireAdmission(tx: Sql, test: TestPeriod, now: Date, seatId?: string): Promise<void> {
  if (!(await admitsLate(tx, test, now, seatId))) requireOpen(test, now);
}

export function tenantOf({ partnerId, customerId, testId }: TestIds): TestIds {
  return { partnerId, customerId, testId };
}

export function byExaminee(seat: Seat): AuditSubject {
  return { ...tenantOf(seat), bySeatId: seat.id, seatIds: [seat.id], isPreview: seat.isPreview };
}

interface SittingRequest {
  seat: SignedInSeat;
  sitting: TimedSitting | undefined;
  /** The sitting that the caller started, when it says so. */
  expectedId?: string | undefined;
}

/** Throws unless the sitting still takes answers. An overdue one gets the same refusal before and after the sweep. */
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
