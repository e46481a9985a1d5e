import { Problem } from '../../../contract/problems.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findLastHandover, findSeat, type Seat } from './queries.ts';

// Calls name a seat, and a seat can pass to another person while a screen still shows the earlier one.

/** The seat of someone whom the caller may reach, and who has not been erased. */
export async function requireSeat(tx: Sql, id: string): Promise<Seat> {
  const seat = orNotFound(await findSeat(tx, id));
  if (seat.erasedAt) throw new Problem('examinee_erased');
  return seat;
}

export function toAsOf(handover: Date | null | undefined): string {
  return toTokyoIso(handover ?? new Date(0));
}

/** When a seat of these tests last changed hands. Read it before the people, so that it is never newer than they are. */
export async function readAsOf(tx: Sql, ...testIds: string[]): Promise<string> {
  return toAsOf(await findLastHandover(tx, testIds));
}

/** Refuses if any of these locked seats changed hands after `asOf`. A program may leave `asOf` out. */
export function requireSameHolders(seats: Pick<Seat, 'heldSince'>[], asOf: string | undefined): void {
  if (asOf && seats.some(({ heldSince }) => heldSince && heldSince > new Date(asOf))) {
    throw new Problem('examinee_replaced');
  }
}

// What a seat goes back to when it changes hands: by an edit, a roster or a reissued slip.

/** Clears what the seat's holder typed and agreed to. */
export const notSignedIn = {
  typedName: null,
  consentedAt: null,
  consentVersion: null,
  consentCoversResearch: false,
  language: 'ja',
} as const;

/** Clears the extra time that was granted to the seat's holder. */
export const noExtraTime = { extraMinutes: 0, personalDeadline: null } as const;

/** Set this with every new ID, which nobody holds yet. */
export const notHandedOut = { handedOutBy: null } as const;
