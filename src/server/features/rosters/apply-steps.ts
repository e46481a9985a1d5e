import { randomInt } from 'node:crypto';
import { drawLoginIds } from '../../../domain/examinees/login-ids.ts';
import type { Details, RosterSeat, Step } from '../../../domain/rosters/plan.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { noExtraTime, notSignedIn } from '../examinees/holders.ts';
import { revokeAccess } from '../examinees/links.ts';
import { updateSeats } from '../examinees/queries.ts';
import { recordReplacedPeople } from '../journal/queries.ts';
import { setNeedsLinkFirst, writeDetails } from './queries.ts';

export const seatIdsOf = (steps: Step[]): string[] => steps.map(({ seat }) => seat.id);

/** Whether the step takes something back, which the journal then records. */
export function isWithdrawal({ seat, action, changes, revokesAccess }: Step): boolean {
  if (action === 'add') return revokesAccess;
  if (action === 'replace' || revokesAccess || 'loginId' in changes) return true;
  return (seat.email !== null && 'email' in changes) || Object.values(changes).includes(null);
}

/** Writes a roster's steps. `seats` must be all the test's seats, locked by the caller. */
export async function applySteps(tx: Sql, steps: Step[], seats: RosterSeat[], now: Date): Promise<void> {
  const usedIds = new Set([
    ...seats.map((seat) => seat.loginId),
    ...steps.flatMap(({ changes }) => changes.loginId ?? []),
  ]);
  const redrawn = steps.filter(({ changes }) => changes.loginId === null);
  const newIds = drawLoginIds(redrawn.length, randomInt, usedIds);
  const details = steps.map(({ seat, changes }) => {
    const { loginId = seat.loginId } = changes;
    return { ...seat, ...changes, loginId: loginId ?? newIds.pop() } as Details & { id: string };
  });

  await revokeAccess(tx, seatIdsOf(steps.filter((step) => step.revokesAccess)));
  const replaced = steps.filter((step) => step.action === 'replace');
  await recordReplacedPeople(tx, seatIdsOf(replaced));
  const vacated = steps.filter(
    ({ action, stakes }) => action === 'replace' || (action === 'add' && stakes.length > 0),
  );
  await updateSeats(tx, seatIdsOf(vacated), { ...notSignedIn, ...noExtraTime, heldSince: now });
  await writeDetails(tx, details);
  for (const needsLinkFirst of [true, false]) {
    const chosen = steps.filter((step) => step.needsLinkFirst === needsLinkFirst);
    await setNeedsLinkFirst(tx, seatIdsOf(chosen), needsLinkFirst);
  }
}
