import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { urlOf } from '../../../contract/call.ts';
import { instrumentCalls } from '../../../contract/instruments.ts';
import type { Pack } from '../../../domain/instruments/pack.ts';
import { packPictures } from '../../../domain/instruments/read-pack.ts';
import type { Download } from '../../platform/http/download.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import type { Services } from '../../platform/services.ts';
import type { Storage } from '../../platform/storage/storage.ts';

export function pictureKey(instrumentId: string, name: string): string {
  return `instruments/${instrumentId}/${name}`;
}

/**
 * The pictures of the packs that this process installed from disk, by key. Exams read them here, and need no bucket.
 * Storage gets a copy for backups, and for tests that keep a version after its folder changes.
 */
const installedByStorage = new WeakMap<Storage, Map<string, { bytes: Uint8Array; isStored: boolean }>>();

export function holdInstalledPictures(
  { storage }: Services,
  instrumentId: string,
  pictures: Record<string, Uint8Array>,
): void {
  const installed = installedByStorage.get(storage) ?? new Map();
  for (const [name, bytes] of Object.entries(pictures))
    installed.set(pictureKey(instrumentId, name), { bytes, isStored: false });
  installedByStorage.set(storage, installed);
}

/** Copies the installed pictures to storage. It runs at start, and on a schedule in case the bucket was down then. */
export async function storeInstalledPictures({ storage }: Services): Promise<void> {
  for (const [key, picture] of installedByStorage.get(storage) ?? []) {
    if (!picture.isStored) await storage.put(key, picture.bytes);
    picture.isStored = true;
  }
}

export function pictureUrl(instrumentId: string, name: string): string {
  return urlOf(instrumentCalls.getPicture, { params: { id: instrumentId, name } });
}

/** A draft's picture can be replaced, and browsers keep pictures, so this address changes with the content. */
export function freshPictureUrl(instrumentId: string, name: string, bytes: Uint8Array): string {
  return `${pictureUrl(instrumentId, name)}?v=${createHash('sha256').update(bytes).digest('hex').slice(0, 12)}`;
}

/** Reads a version's pictures, by name. A draft may still lack some. */
export async function readPictures(
  { storage }: Services,
  { id, pack }: { id: string; pack: Pack },
): Promise<Record<string, Uint8Array>> {
  const pictures: Record<string, Uint8Array> = {};
  for (const name of packPictures(pack)) {
    const stream = await storage.open(pictureKey(id, name));
    if (stream) pictures[name] = await buffer(stream);
  }
  return pictures;
}

export async function openPicture(
  { storage }: Services,
  instrumentId: string,
  name: string,
): Promise<Download> {
  const extension = orNotFound(/^\w[\w-]*\.(jpg|png)$/.exec(name))[1];
  const key = pictureKey(instrumentId, name);
  return {
    contentType: extension === 'png' ? 'image/png' : 'image/jpeg',
    content: installedByStorage.get(storage)?.get(key)?.bytes ?? orNotFound(await storage.open(key)),
    cacheSeconds: 24 * 60 * 60,
  };
}
