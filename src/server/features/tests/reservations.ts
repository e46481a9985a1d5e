import { Problem } from '../../../contract/problems.ts';
import { afterChange, drawnFromAllowance } from '../../../domain/licences/counts.ts';
import type { EntryReason } from '../../../domain/licences/entries.ts';
import { sum } from '../../../domain/scoring/vectors.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { type Order, reserveForTest } from '../licences/ledger.ts';
import { changeAllowance, readAllowance } from './allowance-queries.ts';
import { aboutTest } from './operations.ts';
import { loadParts } from './parts.ts';
import { setGrantedLicences, type TestRow } from './queries.ts';
import { countSpentLicences, sumReservations } from './reservation-queries.ts';

/** These reasons leave the partner's grant unchanged, so that a reopened or restored test comes back as it was. */
const releasingReasons: EntryReason[] = ['testClosedOut', 'testReopened', 'testDeleted', 'testRestored'];

/** The caller holds the test's lock, and calls this late: finishing examinees wait on the stock rows until the commit. */
async function changeReservations(
  context: StaffContext,
  tx: Sql,
  test: TestRow,
  orders: Order[],
  reason: EntryReason,
): Promise<void> {
  const ids = aboutTest(test);
  const change = sum(orders.map(({ quantity }) => quantity));
  const held = await sumReservations(tx, test.id);

  const isGrant = context.actor.role !== 'customer' && !releasingReasons.includes(reason);
  const before = { held: sum([...held.values()]), granted: test.grantedLicences };
  const after = afterChange(before, change, isGrant);
  if (after.granted !== before.granted) await setGrantedLicences(tx, test.id, after.granted);

  const draw = drawnFromAllowance(after) - drawnFromAllowance(before);
  if (draw !== 0 && !(await changeAllowance(tx, ids, { draw }))) {
    const { total, used } = await readAllowance(tx, test.customerId);
    throw new Problem('allowance_exceeded', { needed: draw, remaining: total - used });
  }
  await reserveForTest(context, tx, ids, orders, reason);
}

/** Reserves a licence for each seat and part, or only for `partId`. A negative `seats` returns them. */
export async function moveLicences(
  context: StaffContext,
  tx: Sql,
  test: TestRow,
  seats: number,
  reason: EntryReason,
  partId?: string,
): Promise<void> {
  if (seats === 0) return;
  const parts = (await loadParts(tx, test.id)).filter(({ id }) => partId === undefined || id === partId);
  const orders = parts.map(({ pack }) => ({ code: pack.code, quantity: seats }));
  await changeReservations(context, tx, test, orders, reason);
}

/** Returns the licences that no sitting has used or will use. Lock the seats first, so that nobody starts meanwhile. */
export async function releaseLicences(
  context: StaffContext,
  tx: Sql,
  test: TestRow,
  reason: EntryReason,
): Promise<void> {
  const spent = await countSpentLicences(tx, test.id);
  const held = await sumReservations(tx, test.id);
  const orders = (await loadParts(tx, test.id)).map(({ id, pack: { code } }) => ({
    code,
    quantity: (spent.get(id) ?? 0) - (held.get(code) ?? 0),
  }));
  await changeReservations(context, tx, test, orders, reason);
}

/** Reserves again what `releaseLicences` returned. */
export async function reclaimLicences(
  context: StaffContext,
  tx: Sql,
  test: TestRow,
  reason: EntryReason,
): Promise<void> {
  const released = await sumReservations(tx, test.id, releasingReasons);
  const orders = [...released].map(([code, quantity]) => ({ code, quantity: -quantity }));
  await changeReservations(context, tx, test, orders, reason);
}
