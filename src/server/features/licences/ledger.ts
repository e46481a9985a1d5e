import { Problem } from '../../../contract/problems.ts';
import type { TestIds } from '../../../domain/access/tenants.ts';
import type { EntryReason } from '../../../domain/licences/entries.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { insertEntry, insertEntryWithinStock, listStock } from './queries.ts';

export interface Order {
  code: string;
  quantity: number;
}

/** Every transaction locks stock rows in the order of their codes, so that two cannot deadlock. */
function inCodeOrder<Entry extends Order>(orders: Entry[]): Entry[] {
  return orders.filter((order) => order.quantity !== 0).sort((a, b) => (a.code < b.code ? -1 : 1));
}

async function sellableCount(tx: Sql, partnerId: string, code: string): Promise<number> {
  const stock = (await listStock(tx, partnerId)).find((row) => row.code === code);
  return stock ? stock.purchased - stock.reserved : 0;
}

/** Records purchases. A negative quantity takes back licences that no test has reserved. */
export async function recordPurchases(
  context: StaffContext,
  tx: Sql,
  partnerId: string,
  orders: Order[],
): Promise<void> {
  for (const { code, quantity } of inCodeOrder(orders)) {
    const recorded = await insertEntryWithinStock(tx, {
      partnerId,
      code,
      quantity,
      kind: 'purchase',
      reason: quantity > 0 ? 'purchased' : 'takenBack',
      accountId: context.actor.accountId,
      createdAt: context.now(),
    });
    if (!recorded) {
      const sellable = await sellableCount(tx, partnerId, code);
      throw new Problem('licences_in_use', { instrument: code, sellable });
    }
  }
}

/** Reserves licences for a test. A negative quantity returns them. */
export async function reserveForTest(
  context: StaffContext,
  tx: Sql,
  test: TestIds,
  orders: Order[],
  reason: EntryReason,
): Promise<void> {
  for (const { code, quantity } of inCodeOrder(orders)) {
    const reserved = await insertEntryWithinStock(tx, {
      ...test,
      code,
      quantity,
      kind: 'reserve',
      reason,
      accountId: context.actor.accountId,
      createdAt: context.now(),
    });
    if (!reserved) {
      if (context.actor.role === 'customer')
        throw new Problem('partner_out_of_licences', { instrument: code });
      const sellable = await sellableCount(tx, test.partnerId, code);
      throw new Problem('not_enough_licences', { instrument: code, needed: quantity, sellable });
    }
  }
}

export type Use = TestIds & { sittingId: string; code: string };

/** Records that each of these sittings used one licence. */
export async function recordUses(tx: Sql, uses: Use[], createdAt: Date): Promise<void> {
  for (const use of inCodeOrder(uses.map((each) => ({ ...each, quantity: 1 })))) {
    await insertEntry(tx, { ...use, kind: 'use', reason: 'sittingEnded', createdAt });
  }
}
