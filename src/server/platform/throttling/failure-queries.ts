import type { FailureCount } from '../../../domain/access/failure-limits.ts';
import type { Sql } from '../database/tables.ts';

export async function findRefusalEnd(db: Sql, key: Buffer): Promise<Date | null> {
  const row = await db
    .selectFrom('failureCounts')
    .select('refusesUntil')
    .where('key', '=', key)
    .executeTakeFirst();
  return row?.refusesUntil ?? null;
}

/** Makes the row if need be, so that there is always one to lock. */
export function lockFailureCount(tx: Sql, key: Buffer, now: Date, testId?: string): Promise<FailureCount> {
  return tx
    .insertInto('failureCounts')
    .values({ key, testId: testId ?? null, count: 0, lastAt: now, drainedAt: now })
    .onConflict((conflict) => conflict.column('key').doUpdateSet({ key }))
    .returning(['count', 'lastAt', 'refusesUntil', 'drainedAt'])
    .executeTakeFirstOrThrow();
}

export async function updateFailureCount(tx: Sql, key: Buffer, counted: FailureCount): Promise<void> {
  await tx.updateTable('failureCounts').set(counted).where('key', '=', key).execute();
}

/** Selects only unlocked rows: a failure locks two, so a delete that waited for either could deadlock with it. */
function unlockedKeys(db: Sql) {
  return db.selectFrom('failureCounts').select('key').forUpdate().skipLocked();
}

/** Deletes every count except those of guesses at a test's IDs. */
export async function deleteSourceCounts(tx: Sql): Promise<void> {
  await tx
    .deleteFrom('failureCounts')
    .where('key', 'in', unlockedKeys(tx).where('testId', 'is', null))
    .execute();
}

export async function deleteDrainedCounts(db: Sql, now: Date): Promise<void> {
  await db
    .deleteFrom('failureCounts')
    .where('key', 'in', unlockedKeys(db).where('drainedAt', '<=', now))
    .execute();
}
