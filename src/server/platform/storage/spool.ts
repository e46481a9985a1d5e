import { randomUUID } from 'node:crypto';
import { open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Readable } from 'node:stream';

/**
 * Collects a stream in a temporary file, so that a slow reader holds no connection and a failure gives no half file.
 * The file is unlinked at once, so none outlives a crash.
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
