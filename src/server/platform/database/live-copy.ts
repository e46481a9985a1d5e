import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chmod, cp, mkdir, rm } from 'node:fs/promises';
import { createConnection, createServer } from 'node:net';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import type pg from 'pg';
import type { Log } from '../log.ts';
import { StartError } from '../start-error.ts';

// A command cannot open the embedded database while a server has it, so it asks the server for a copy.

/** A longer socket path would be truncated silently, and the socket would land in another folder. */
const maxAddressBytes = 100;
const isWindows = process.platform === 'win32';

function addressOf(folder: string): string | undefined {
  if (isWindows) return path.join('\\\\?\\pipe', folder);
  const address = path.join(folder, 'socket');
  return Buffer.byteLength(address) <= maxAddressBytes ? address : undefined;
}

/**
 * Copies the database while holding its only connection, which pauses every writer. No checkpoint comes first,
 * because on a full disk that would stop the server's database; the copy recovers from its log when opened.
 */
async function makeCopy(folder: string, pool: pg.Pool): Promise<string> {
  const copy = path.join(folder, 'copies', randomUUID());
  await mkdir(copy, { recursive: true, mode: 0o700 });
  const client = await pool.connect();
  try {
    await cp(path.join(folder, 'pgdata'), path.join(copy, 'pgdata'), { recursive: true });
    return copy;
  } catch (error) {
    await rm(copy, { recursive: true, force: true });
    throw error;
  } finally {
    client.release();
  }
}

/** Answers each connection to an owner-only socket with the path of a new copy. Gives the function that stops. */
export async function offerCopies(folder: string, pool: pg.Pool, log: Log): Promise<() => void> {
  // Copies left by an interrupted backup are removed, because they hold personal data.
  await rm(path.join(folder, 'copies'), { recursive: true, force: true });
  const address = addressOf(folder);
  if (!address) return () => {};

  const server = createServer(async (socket) => {
    socket.on('error', () => {});
    const reply = await makeCopy(folder, pool).then(
      (copy) => ({ copy }),
      (error) => ({ failure: error.code ?? error.name }),
    );
    socket.end(JSON.stringify(reply));
  });
  try {
    if (!isWindows) await rm(address, { force: true });
    await once(server.listen(address), 'listening');
    if (!isWindows) await chmod(address, 0o600);
  } catch (error) {
    log.warn({ err: error }, 'Backups will need the server stopped');
  }
  return () => server.close();
}

/** Asks the running server for a copy of its database, and gives the copy's path. The caller removes the copy. */
export async function requestCopy(folder: string): Promise<string> {
  const address = addressOf(folder);
  const { copy, failure } = address
    ? await text(createConnection(address))
        .then(JSON.parse)
        .catch((error) => ({ failure: error.code ?? error.name }))
    : { failure: 'DATA_DIR のパスが長すぎます' };
  if (copy) return copy;
  throw new StartError(
    `起動中のサーバーからデータベースの複製を取得できません（${failure}）。ディスクの空きを確認するか、サーバーを停止して実行してください。`,
  );
}
