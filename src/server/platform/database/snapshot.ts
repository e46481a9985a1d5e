import { rm } from 'node:fs/promises';
import type pg from 'pg';
import type { Log } from '../log.ts';
import type { Settings } from '../settings.ts';
import { FolderInUseError } from './embedded-folder.ts';
import { requestCopy } from './live-copy.ts';
import { type Connection, connectEmbedded, connectExisting, embeddedFolder } from './pool.ts';

type Work<Result> = (client: pg.PoolClient) => Promise<Result>;

/** Runs one long transaction on a connection that serves nobody else, and then closes it. */
export async function inSoleTransaction<Result>(
  { pool, close }: Connection,
  work: Work<Result>,
): Promise<Result> {
  try {
    const client = await pool.connect();
    try {
      await client.query('begin isolation level repeatable read');
      const result = await work(client);
      await client.query('commit');
      return result;
    } finally {
      client.release();
    }
  } finally {
    await close();
  }
}

/** Runs `work` on a consistent snapshot of the database, whether or not a server is using it. */
export async function withSnapshot<Result>(
  settings: Settings,
  log: Log,
  work: Work<Result>,
): Promise<Result> {
  const connection = await connectExisting(settings, log).catch((error) => {
    if (!(error instanceof FolderInUseError)) throw error;
  });
  if (connection) return inSoleTransaction(connection, work);

  const copy = await requestCopy(embeddedFolder(settings));
  try {
    return await inSoleTransaction(await connectEmbedded(copy, log), work);
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}
