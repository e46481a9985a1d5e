import type { Insertable, Selectable } from 'kysely';
import type { Sql, Tables } from '../../platform/database/tables.ts';

export type StoredFile = Selectable<Tables['storedFiles']>;

const idsOf = (rows: { id: string }[]): string[] => rows.map((row) => row.id);

export async function insertPendingFile(tx: Sql, file: Insertable<Tables['pendingFiles']>): Promise<void> {
  await tx.insertInto('pendingFiles').values(file).execute();
}

export async function resizePendingFile(tx: Sql, id: string, size: number): Promise<void> {
  await tx.updateTable('pendingFiles').set({ size }).where('id', '=', id).execute();
}

/** False if it was no longer pending. */
export async function deletePendingFile(tx: Sql, id: string): Promise<boolean> {
  const deleted = await tx.deleteFrom('pendingFiles').where('id', '=', id).returning('id').execute();
  return deleted.length > 0;
}

export async function deleteFilesPendingSince(tx: Sql, instant: Date): Promise<string[]> {
  return idsOf(
    await tx.deleteFrom('pendingFiles').where('createdAt', '<=', instant).returning('id').execute(),
  );
}

export async function insertStoredFile(tx: Sql, file: Insertable<Tables['storedFiles']>): Promise<void> {
  await tx.insertInto('storedFiles').values(file).execute();
}

/** An expired file is gone at once, whenever the sweep comes. */
export function findStoredFile(tx: Sql, id: string, now: Date): Promise<StoredFile | undefined> {
  return tx
    .selectFrom('storedFiles')
    .selectAll()
    .where('id', '=', id)
    .where((eb) => eb('expiresAt', 'is', null).or('expiresAt', '>', now))
    .executeTakeFirst();
}

export async function deleteStoredFile(tx: Sql, id: string): Promise<string[]> {
  return idsOf(await tx.deleteFrom('storedFiles').where('id', '=', id).returning('id').execute());
}

export async function deleteCustomerFiles(tx: Sql, customerId: string): Promise<string[]> {
  return idsOf(
    await tx.deleteFrom('storedFiles').where('customerId', '=', customerId).returning('id').execute(),
  );
}

export async function deleteExpiredFiles(tx: Sql, now: Date): Promise<string[]> {
  return idsOf(await tx.deleteFrom('storedFiles').where('expiresAt', '<=', now).returning('id').execute());
}
