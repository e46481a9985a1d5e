import type { Insertable } from 'kysely';
import type { Sql, Tables } from '../../platform/database/tables.ts';

export async function insertResetLink(tx: Sql, link: Insertable<Tables['passwordResets']>): Promise<void> {
  await tx.insertInto('passwordResets').values(link).execute();
}

function liveLinks(db: Sql, now: Date) {
  return db.selectFrom('passwordResets').select('accountId').where('expiresAt', '>', now);
}

export async function countResetLinks(tx: Sql, accountId: string, now: Date): Promise<number> {
  return (await liveLinks(tx, now).where('accountId', '=', accountId).execute()).length;
}

export async function isResetLinkLive(db: Sql, tokenHash: Buffer, now: Date): Promise<boolean> {
  const link = await liveLinks(db, now).where('tokenHash', '=', tokenHash).executeTakeFirst();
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
