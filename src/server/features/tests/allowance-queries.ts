import { sql } from 'kysely';
import type { Sql } from '../../platform/database/tables.ts';
import { passesConstraint } from '../../platform/database/transaction.ts';

interface Owner {
  partnerId: string;
  customerId: string;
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
  { partnerId, customerId }: Owner,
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
