import { invalidField, Problem } from '../../../contract/problems.ts';
import type { Allowance, testCalls } from '../../../contract/tests.ts';
import { sum } from '../../../domain/arrays.ts';
import { afterChange, drawnFromAllowance } from '../../../domain/licences/counts.ts';
import type { EntryReason } from '../../../domain/licences/entries.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { lockByName } from '../../platform/database/transaction.ts';
import type { Body } from '../../platform/http/route.ts';
import { orNotFound, requireUnchanged } from '../../platform/record-checks.ts';
import { findCustomer } from '../companies/queries.ts';
import { type Order, reserveForTest } from '../licences/ledger.ts';
import { aboutTest } from './operations.ts';
import { loadParts } from './parts.ts';
import { setGrantedLicences, type TestRow } from './queries.ts';
import {
  changeAllowance,
  countSpentLicences,
  readAllowance,
  sumReservations,
} from './reservation-queries.ts';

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

export function getAllowance(context: StaffContext, customerId: string): Promise<Allowance> {
  return context.transaction(async (tx) => {
    orNotFound(await findCustomer(tx, customerId));
    const { total, used } = await readAllowance(tx, customerId);
    return { total, used, remaining: total - used };
  });
}

export function setAllowance(
  context: StaffContext,
  customerId: string,
  { total, expectedTotal }: Body<typeof testCalls.setAllowance>,
): Promise<void> {
  return context.transaction(async (tx) => {
    const { partnerId } = orNotFound(await findCustomer(tx, customerId));
    await lockByName(tx, `allowance of ${customerId}`);
    requireUnchanged((await readAllowance(tx, customerId)).total, expectedTotal);
    if (!(await changeAllowance(tx, { partnerId, customerId }, { total }))) {
      const { used } = await readAllowance(tx, customerId);
      throw invalidField('total', `すでに${used}件が使われています。登録枠は${used}以上で入力してください。`);
    }
    await context.audit(tx, { partnerId, customerId });
  });
}
