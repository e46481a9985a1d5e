import { Problem } from '../../../contract/problems.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { findLastHandover, type Seat } from './queries.ts';

// Calls name a seat, and a seat can pass to another person while a screen still shows the earlier one.

export function toAsOf(handover: Date | null | undefined): string {
  return toTokyoIso(handover ?? new Date(0));
}

/** When a seat of the test last changed hands. Read it before the people, so that it is never newer than they are. */
export async function readAsOf(tx: Sql, testId: string): Promise<string> {
  return toAsOf(await findLastHandover(tx, testId));
}

/** The seats must be locked. A program may leave `asOf` out. */
export function requireSameHolders(seats: Pick<Seat, 'heldSince'>[], asOf: string | undefined): void {
  if (asOf && seats.some(({ heldSince }) => heldSince && heldSince > new Date(asOf))) {
    throw new Problem('examinee_replaced');
  }
}
