import { Problem } from '../../../contract/problems.ts';
import { effectiveEnd, type Period, periodState } from '../../../domain/time/period.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { AuditSubject } from '../../platform/audit.ts';
import type { ExamContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import type { Seat } from '../examinees/queries.ts';
import { loadParts, type Part } from '../tests/parts.ts';
import { hasTimeAfterClosing } from './deadline-queries.ts';
import { findSignedInSeat, type SignedInSeat } from './session-queries.ts';

interface TestPeriod {
  id: string;
  startsAt: Date;
  endsAt: Date;
}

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

/** For signing in. Without `seatId` it asks whether anyone could. */
export async function requireAdmission(tx: Sql, test: TestPeriod, now: Date, seatId?: string): Promise<void> {
  if (!(await admitsLate(tx, test, now, seatId))) requireOpen(test, now);
}

export function tenantOf({
  partnerId,
  customerId,
  testId,
}: Seat): Pick<Seat, 'partnerId' | 'customerId' | 'testId'> {
  return { partnerId, customerId, testId };
}

export function byExaminee(seat: Seat): AuditSubject {
  return { ...tenantOf(seat), bySeatId: seat.id, seatIds: [seat.id], isPreview: seat.isPreview };
}
