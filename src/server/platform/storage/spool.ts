import { randomUUID } from 'node:crypto';
import { open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Readable } from 'node:stream';

/**
 * Collects an export in a file before any of it is sent, so that a slow download holds no database
 * connection and a failure is an error, never half a file. The file has no name, so none outlives a crash.
 */
export async function spool(
  chunks: AsyncIterable<string | Uint8Array>,
): Promise<Readable & { size: number }> {
  const file = path.join(tmpdir(), `mochiaji-${randomUUID()}`);
  const handle = await open(file, 'wx+', 0o600);
  try {
    await rm(file);
    for await (const chunk of chunks) await handle.appendFile(chunk);
    const { size } = await handle.stat();
    return Object.assign(handle.createReadStream({ start: 0 }), { size });
  } catch (error) {
    await handle.close();
    throw error;
  }
}
