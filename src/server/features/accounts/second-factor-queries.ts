import type { Selectable, Updateable } from 'kysely';
import type { Sql, Tables } from '../../platform/database/tables.ts';

export type SecondFactor = Selectable<Tables['secondFactors']>;

/** Locks an account's second factor, confirmed or not, so that one code cannot be used twice at once. */
export function lockSecondFactor(tx: Sql, accountId: string): Promise<SecondFactor | undefined> {
  return tx
    .selectFrom('secondFactors')
    .selectAll()
    .where('accountId', '=', accountId)
    .forUpdate()
    .executeTakeFirst();
}

/** Replaces a key that was never confirmed. False when the account has a confirmed one. */
export async function storeSecret(tx: Sql, accountId: string, secret: string): Promise<boolean> {
  const stored = await tx
    .insertInto('secondFactors')
    .values({ accountId, secret })
    .onConflict((conflict) =>
      conflict.column('accountId').doUpdateSet({ secret }).where('secondFactors.confirmedAt', 'is', null),
    )
    .returning('accountId')
    .executeTakeFirst();
  return stored !== undefined;
}

export async function updateSecondFactor(
  tx: Sql,
  accountId: string,
  changes: Updateable<Tables['secondFactors']>,
): Promise<void> {
  await tx.updateTable('secondFactors').set(changes).where('accountId', '=', accountId).execute();
}

export async function deleteSecondFactor(tx: Sql, accountId: string): Promise<void> {
  await tx.deleteFrom('secondFactors').where('accountId', '=', accountId).execute();
}
