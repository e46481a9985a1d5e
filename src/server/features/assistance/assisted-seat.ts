import { Problem } from '../../../contract/problems.ts';
import type { AuditSubject } from '../../platform/audit.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { requireSameHolders, requireSeat } from '../examinees/holders.ts';
import { lockSeat, type Seat } from '../examinees/queries.ts';
import { tenantOf } from '../sittings/admission.ts';
import { lockLiveTest } from '../tests/operations.ts';
import type { TestRow } from '../tests/queries.ts';

/** Locks the test and the seat, so that the test is not closed out and no sitting of this person starts or ends. */
export async function lockSeatToAssist(
  tx: Sql,
  id: string,
  asOf?: string,
): Promise<{ test: TestRow; seat: Seat }> {
  const { testId } = await requireSeat(tx, id);
  const test = await lockLiveTest(tx, testId);
  if (test.closedOutAt) throw new Problem('test_closed_out');
  const seat = orNotFound(await lockSeat(tx, id));
  requireSameHolders([seat], asOf);
  return { test, seat };
}

export function aboutAssistance(seat: Seat, reason: string, note?: string): AuditSubject {
  return { ...tenantOf(seat), seatIds: [seat.id], personal: { reason, note } };
}
