import { randomInt } from 'node:crypto';
import { invalidField, Problem } from '../../../contract/problems.ts';
import type { TestIds } from '../../../domain/access/tenants.ts';
import { drawLoginIds } from '../../../domain/examinees/login-ids.ts';
import { formatPeople } from '../../../domain/japanese/counts.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { countSeats } from './count-queries.ts';
import { countErasedSeats, deleteSeats, insertSeats, listSeatKeys, lockBlankSeats } from './seat-queries.ts';

/** `unstarted` includes erased seats, whose licences are reserved like any other's. */
export async function tallySeats(tx: Sql, testId: string): Promise<{ all: number; unstarted: number }> {
  const counts = await countSeats(tx, [testId]);
  const sum = (rows: typeof counts): number => rows.reduce((total, { count }) => total + count, 0);
  return { all: sum(counts), unstarted: sum(counts.filter(({ status }) => status === 'notStarted')) };
}

/** New seats take the lowest free numbers, so no number ever passes the limit on seats. */
export async function addSeats(tx: Sql, test: TestIds, count: number): Promise<void> {
  const present = await listSeatKeys(tx, test.testId);
  const takenNumbers = new Set(present.map(({ number }) => number));
  const takenIds = new Set(present.map(({ loginId }) => loginId));
  const total = present.length + count;

  const numbers = Array.from({ length: total }, (_, index) => index + 1).filter((n) => !takenNumbers.has(n));
  await insertSeats(tx, test, numbers.slice(0, count), drawLoginIds(count, randomInt, takenIds));
}

/** Draws a login ID that no seat of the test has. The caller stores it. */
export async function drawLoginId(tx: Sql, testId: string): Promise<string> {
  const taken = new Set((await listSeatKeys(tx, testId)).map(({ loginId }) => loginId));
  return orNotFound(drawLoginIds(1, randomInt, taken)[0]);
}

function tooFewSeats(kept: number, erased: number): Problem {
  const who = `受検を始めた方と、氏名などを登録した方${erased > 0 ? `、データを消去した方（${formatPeople(erased)}）` : ''}`;
  return invalidField(
    'seats',
    `受検者数が少なすぎます。${who}が合わせて${formatPeople(kept)}います。受検者数は${kept}以上で入力してください。`,
  );
}

/**
 * Adds seats or removes blank ones, from the last backwards, and returns the change in their number.
 * Seats that were handed out are removed after all others, and only with `voidsHandedOut`.
 */
export async function resizeSeats(
  tx: Sql,
  test: TestIds,
  wanted: number,
  voidsHandedOut = false,
): Promise<number> {
  const { all } = await tallySeats(tx, test.testId);
  if (wanted > all) await addSeats(tx, test, wanted - all);
  if (wanted >= all) return wanted - all;

  const blanks = await lockBlankSeats(tx, test.testId);
  const kept = all - blanks.length;
  if (kept > wanted) throw tooFewSeats(kept, await countErasedSeats(tx, test.testId));

  const removed = blanks
    .toSorted((a, b) => Number(b.isHandedOut) - Number(a.isHandedOut))
    .slice(wanted - all);
  const numbers = removed.filter((seat) => seat.isHandedOut).map((seat) => seat.number);
  if (numbers.length > 0 && !voidsHandedOut) throw new Problem('seats_handed_out', { numbers });
  const ids = removed.map((seat) => seat.id);
  await deleteSeats(tx, ids);
  return wanted - all;
}
