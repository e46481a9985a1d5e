import { Problem } from '../../../contract/problems.ts';
import { personalLink } from '../../../domain/examinees/links.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Services } from '../../platform/services.ts';
import type { StoredTest } from '../tests/queries.ts';
import { deleteExamSessions, ensureLinkTokens, updateSeats } from './queries.ts';

/** A closed-out test admits nobody, so nothing that invites to it may be made. */
export function refuseClosedOut(test: Pick<StoredTest, 'closedOutAt'>): void {
  if (test.closedOutAt) throw new Problem('test_closed_out');
}

/** A seat keeps its link until that is revoked, so a reminder or a reprint carries the same one. */
export async function handOutLinks(
  { settings }: Services,
  tx: Sql,
  test: StoredTest,
  seatIds: string[],
): Promise<{ seatId: string; number: number; url: string }[]> {
  const seats = await ensureLinkTokens(tx, test.id, seatIds);
  return seats.map(({ linkToken, ...seat }) => ({
    ...seat,
    url: personalLink(settings.baseUrl, test, linkToken),
  }));
}

/** Ends these seats' personal links and exam sign-ins. Their IDs stay. The caller logs the change. */
export async function revokeAccess(tx: Sql, seatIds: string[]): Promise<void> {
  // Links go first, because that locks the seats: a sign-in under way commits before its session is deleted.
  await updateSeats(tx, seatIds, { linkToken: null });
  await deleteExamSessions(tx, seatIds);
}
