import { sql } from 'kysely';
import type { TestIds } from '../../../domain/access/tenants.ts';
import type { EntryReason } from '../../../domain/licences/entries.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { passesConstraint } from '../../platform/database/transaction.ts';

/** Sums a test's reserved licences by instrument code. With `reasons`, only the entries with those reasons count. */
export async function sumReservations(
  tx: Sql,
  testId: string,
  reasons?: EntryReason[],
): Promise<Map<string, number>> {
  const rows = await tx
    .selectFrom('licenceEntries')
    .select((eb) => ['code', eb.fn.sum<number>('quantity').as('quantity')])
    .where('testId', '=', testId)
    .where('kind', '=', 'reserve')
    .$call((query) => (reasons ? query.where('reason', 'in', reasons) : query))
    .groupBy('code')
    .execute();
  return new Map(rows.map(({ code, quantity }) => [code, quantity]));
}

/** Counts, by part, the licences that are used or will be: one for each seat's first start, and one for each retake. */
export async function countSpentLicences(tx: Sql, testId: string): Promise<Map<string, number>> {
  const { rows } = await sql<{ partId: string; spent: number }>`
    select part_id, count(*) as spent
    from (
      select part_id, lag(set_aside_for) over (partition by seat_id, part_id order by attempt) as follows
      from sittings where test_id = ${testId}
    ) as attempts
    where follows is distinct from 'reset'
    group by part_id
  `.execute(tx);
  return new Map(rows.map(({ partId, spent }) => [partId, spent]));
}

export async function readAllowance(tx: Sql, customerId: string): Promise<{ total: number; used: number }> {
  const stored = await tx
    .selectFrom('allowances')
    .select(['total', 'used'])
    .where('customerId', '=', customerId)
    .executeTakeFirst();
  return stored ?? { total: 0, used: 0 };
}

/** Changes a customer's allowance. False, with nothing changed, when more would be used than is allowed. */
export async function changeAllowance(
  tx: Sql,
  { partnerId, customerId }: Omit<TestIds, 'testId'>,
  { total, draw = 0 }: { total?: number; draw?: number },
): Promise<boolean> {
  await tx
    .insertInto('allowances')
    .values({ partnerId, customerId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return passesConstraint(tx, 'used_within_allowance', () =>
    tx
      .updateTable('allowances')
      .set({ total, used: sql`used + ${draw}` })
      .where('customerId', '=', customerId)
      .execute(),
  );
}
