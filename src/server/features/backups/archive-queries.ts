import type pg from 'pg';
import type { Pack } from '../../../domain/instruments/pack.ts';

// These queries run on the backup's own connection, where the tables may not have been migrated yet.

export async function listFileIds(client: pg.ClientBase): Promise<string[]> {
  const { rows } = await client.query('select id from stored_files');
  return rows.map((row) => row.id);
}

export async function listNewestFileIds(pool: pg.Pool, count: number): Promise<string[]> {
  const { rows } = await pool.query('select id from stored_files order by created_at desc limit $1', [count]);
  return rows.map((row) => row.id);
}

export async function listPacks(client: pg.ClientBase): Promise<{ id: string; pack: Pack }[]> {
  return (await client.query('select id, pack from instruments')).rows;
}

export async function readClock(client: pg.ClientBase): Promise<Date> {
  return (await client.query('select now()')).rows[0].now;
}

export async function forgetFiles(client: pg.ClientBase, ids: string[]): Promise<void> {
  await client.query('delete from stored_files where id = any ($1)', [ids]);
}

export async function recordRestore(client: pg.ClientBase, backedUpAt: string, now: Date): Promise<void> {
  await client.query('insert into restores (backed_up_at, restored_at) values ($1, $2)', [backedUpAt, now]);
}
