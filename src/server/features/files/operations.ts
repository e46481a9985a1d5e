import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import type { Owner } from '../../../domain/access/tenants.ts';
import { minCountedSize } from '../../../domain/quotas/quotas.ts';
import type { ActorServices } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Services } from '../../platform/services.ts';
import { reserveStorage } from '../quotas/enforcement.ts';
import {
  deleteCustomerFiles,
  deletePendingFile,
  deleteStoredFile,
  insertPendingFile,
  insertStoredFile,
  resizePendingFile,
} from './queries.ts';
import { enqueueRemoval, storageKey } from './removal.ts';

export interface NewFile extends Owner {
  /** What kind of file it is: `attachment`, `logo`. */
  purpose: string;
  name: string;
  contentType: string;
  content: Uint8Array | Readable;
  /** The examinees whose data the file holds, so that erasure can find it. */
  seatIds?: string[];
  /** From this time the file cannot be read, and the sweep removes it. */
  expiresAt?: Date;
}

interface PendingFile extends Owner {
  id: string;
  /** The bytes of the company's quota that are reserved for the file. */
  size: number;
}

/** A stream reserves quota in steps of this size, so it is stopped within one step of the limit. */
const claimStepBytes = 4 * 2 ** 20;

/** Writes the content to storage, and returns its size. */
async function put(context: ActorServices, file: PendingFile, content: NewFile['content']): Promise<number> {
  if (content instanceof Uint8Array) {
    await context.storage.put(storageKey(file.id), content);
    return content.length;
  }

  let size = 0;
  let claimed = file.size;
  async function claimGrowth(): Promise<void> {
    await context.transaction(async (tx) => {
      await reserveStorage(context, tx, file, size - claimed);
      await resizePendingFile(tx, file.id, size);
    });
    claimed = size;
  }
  async function* counted(): AsyncIterable<Uint8Array> {
    for await (const chunk of content as Readable) {
      size += Buffer.byteLength(chunk);
      if (size >= claimed + claimStepBytes) await claimGrowth();
      yield chunk;
    }
    if (size > claimed) await claimGrowth();
  }
  await context.storage.put(storageKey(file.id), Readable.from(counted()));
  return size;
}

/** Removes a file whose storing failed. If it is no longer pending, it was committed after all or swept already. */
async function abandon(context: ActorServices, id: string): Promise<void> {
  try {
    await context.transaction(async (tx) => {
      if (await deletePendingFile(tx, id)) await enqueueRemoval(context, tx, [id]);
    });
  } catch (error) {
    context.log.warn({ err: error, fileId: id }, 'An abandoned file is left to the sweep');
  }
}

/**
 * Stores a file within the company's quota. Call it outside a transaction. After any failure or crash nothing is kept.
 * `record` runs in the transaction that commits the file: there the caller refers to the file and logs its event.
 */
export async function storeFile<Result>(
  context: ActorServices,
  { content, ...file }: NewFile,
  record: (tx: Sql, fileId: string) => Promise<Result>,
): Promise<Result> {
  const id = randomUUID();
  const createdAt = context.now();
  const { partnerId, customerId } = file;
  const knownSize = content instanceof Uint8Array ? content.length : 0;
  const pending = { id, partnerId, customerId, size: Math.max(knownSize, minCountedSize) };
  await context.transaction(async (tx) => {
    await reserveStorage(context, tx, pending, pending.size);
    await insertPendingFile(tx, { ...pending, createdAt });
  });

  try {
    const size = await put(context, pending, content);
    return await context.transaction(async (tx) => {
      if (!(await deletePendingFile(tx, id))) throw new Error('The file was swept while it was being stored');
      await insertStoredFile(tx, { ...file, id, size, createdAt });
      return record(tx, id);
    });
  } catch (error) {
    await abandon(context, id);
    throw error;
  }
}

/** Opens a file without checking access, so find its row as the actor first. Null if it has just been removed. */
export function openFile({ storage }: Services, id: string): Promise<Readable | null> {
  return storage.open(storageKey(id));
}

/** Removes a file, along with its attachment or logo row. False if it was gone already. */
export async function removeFile(context: Services, tx: Sql, id: string): Promise<boolean> {
  const ids = await deleteStoredFile(tx, id);
  await enqueueRemoval(context, tx, ids);
  return ids.length > 0;
}

/** Removes every file of a customer: attachments, logo and all. Call it before deleting the customer. */
export async function removeFilesOf(context: Services, tx: Sql, customerId: string): Promise<void> {
  await enqueueRemoval(context, tx, await deleteCustomerFiles(tx, customerId));
}
