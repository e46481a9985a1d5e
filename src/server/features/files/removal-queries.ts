import { sql } from 'kysely';
import type { Sql } from '../../platform/database/tables.ts';

// `file_removals` lists the files whose rows are gone, until their bytes are gone too.

export async function insertRemovals(tx: Sql, fileIds: string[]): Promise<void> {
  await sql`insert into file_removals select unnest(${fileIds}::uuid[]) on conflict do nothing`.execute(tx);
}

export async function listRemovals(db: Sql): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`select id from file_removals`.execute(db);
  return rows.map(({ id }) => id);
}

export async function deleteRemoval(db: Sql, fileId: string): Promise<void> {
  await sql`delete from file_removals where id = ${fileId}`.execute(db);
}
