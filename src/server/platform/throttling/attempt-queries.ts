import type { Attempts } from '../../../domain/access/throttle.ts';
import { isOneOf } from '../database/conditions.ts';
import type { Sql } from '../database/tables.ts';

export type StoredAttempts = Attempts & { exemptUntil: Date | null };

/** Makes the row if need be, so that there is always one to lock. */
export function lockAttempts(tx: Sql, key: Buffer, now: Date): Promise<StoredAttempts> {
  return tx
    .insertInto('signInAttempts')
    .values({ key, count: 0, lastAt: now })
    .onConflict((conflict) => conflict.column('key').doUpdateSet({ key }))
    .returning(['count', 'lastAt', 'exemptUntil'])
    .executeTakeFirstOrThrow();
}

export async function updateAttempts(tx: Sql, key: Buffer, attempts: Attempts): Promise<void> {
  await tx.updateTable('signInAttempts').set(attempts).where('key', '=', key).execute();
}

export async function withdrawAttempt(db: Sql, key: Buffer, lastAt: Date): Promise<void> {
  await db
    .updateTable('signInAttempts')
    .set((eb) => ({ count: eb('count', '-', 1), lastAt }))
    .where('key', '=', key)
    .execute();
}

export function listAttemptsAt(db: Sql, keys: Buffer[]): Promise<StoredAttempts[]> {
  return db
    .selectFrom('signInAttempts')
    .select(['count', 'lastAt', 'exemptUntil'])
    .where('key', 'in', keys)
    .execute();
}

export async function deleteAttempts(tx: Sql, keys: Buffer[]): Promise<void> {
  await tx.deleteFrom('signInAttempts').where(isOneOf('key', keys)).execute();
}

/** Clears the ID's count, and lets its next sign-in pass a lock that a stranger's failures may cause meanwhile. */
export async function exemptAttempts(tx: Sql, key: Buffer, now: Date, exemptUntil: Date): Promise<void> {
  const cleared = { count: 0, lastAt: now, exemptUntil };
  await tx
    .insertInto('signInAttempts')
    .values({ key, ...cleared })
    .onConflict((conflict) => conflict.column('key').doUpdateSet(cleared))
    .execute();
}

/** Keeps at most `maxCount` rows. The lowest counts go first, so pushing an ID out costs more guesses than it gains. */
export async function deleteAttemptsBeyond(db: Sql, maxCount: number): Promise<void> {
  const surplus = db
    .selectFrom('signInAttempts')
    .select('key')
    .where('exemptUntil', 'is', null)
    .orderBy('count', 'desc')
    .orderBy('lastAt', 'desc')
    .offset(maxCount);
  await db.deleteFrom('signInAttempts').where('key', 'in', surplus).execute();
}

export async function deleteAttemptsBefore(db: Sql, instant: Date): Promise<void> {
  await db.deleteFrom('signInAttempts').where('lastAt', '<=', instant).execute();
}
