import type { Insertable } from 'kysely';
import type { Sql, Tables } from '../../platform/database/tables.ts';

export async function insertResetLink(tx: Sql, link: Insertable<Tables['passwordResets']>): Promise<void> {
  await tx.insertInto('passwordResets').values(link).execute();
}

export async function countResetLinks(tx: Sql, accountId: string, now: Date): Promise<number> {
  const { count } = await tx
    .selectFrom('passwordResets')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('accountId', '=', accountId)
    .where('expiresAt', '>', now)
    .executeTakeFirstOrThrow();
  return count;
}

export async function isResetLinkLive(db: Sql, tokenHash: Buffer, now: Date): Promise<boolean> {
  const link = await db
    .selectFrom('passwordResets')
    .select('accountId')
    .where('tokenHash', '=', tokenHash)
    .where('expiresAt', '>', now)
    .executeTakeFirst();
  return link !== undefined;
}

/** Deletes a live reset link and returns its account. Of two requests with one token, only one succeeds. */
export function takeResetLink(
  tx: Sql,
  tokenHash: Buffer,
  now: Date,
): Promise<{ accountId: string } | undefined> {
  return tx
    .deleteFrom('passwordResets')
    .where('tokenHash', '=', tokenHash)
    .where('expiresAt', '>', now)
    .returning('accountId')
    .executeTakeFirst();
}

export async function deleteResetLinks(tx: Sql, accountId: string): Promise<void> {
  await tx.deleteFrom('passwordResets').where('accountId', '=', accountId).execute();
}

export async function deleteExpiredResetLinks(db: Sql, now: Date): Promise<void> {
  await db.deleteFrom('passwordResets').where('expiresAt', '<=', now).execute();
}
