import { createHash } from 'node:crypto';
import type { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { type Entry, openPromise, type ZipFile } from 'yauzl';
import { StartError } from '../start-error.ts';
import { formatVersion, type Manifest, manifestName, manifestSchema } from './manifest.ts';

export interface Archive {
  manifest: Manifest;
  open(name: string): Promise<Readable>;
  close(): void;
}

export function tooNew(): StartError {
  return new StartError(
    'より新しい版の Mochiaji で作成されたバックアップです。その版以降で復元してください。',
  );
}

async function verify(zip: ZipFile): Promise<Archive> {
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);

  async function open(name: string): Promise<Readable> {
    const entry = entries.get(name);
    if (!entry) throw new Error(`${name} がありません`);
    return zip.openReadStreamPromise(entry);
  }

  const written = (await json(await open(manifestName))) as Partial<Manifest>;
  if (Number(written.format) > formatVersion) throw tooNew();
  const manifest = manifestSchema.parse(written);

  const unlisted = [...entries.keys()].find((name) => name !== manifestName && !(name in manifest.checksums));
  if (unlisted) throw new Error(`${unlisted} が目録にありません`);
  for (const [name, checksum] of Object.entries(manifest.checksums)) {
    const hash = createHash('sha256');
    for await (const chunk of await open(name)) hash.update(chunk);
    if (hash.digest('hex') !== checksum) throw new Error(`${name} のチェックサムが一致しません`);
  }
  return { manifest, open, close: () => zip.close() };
}

/** Reads the whole archive once, and refuses it unless every entry is as it was written. */
export async function openArchive(file: string): Promise<Archive> {
  let zip: ZipFile | undefined;
  try {
    zip = await openPromise(file, { lazyEntries: true, autoClose: false });
    return await verify(zip);
  } catch (cause) {
    zip?.close();
    // A file that the system cannot read is not a damaged one.
    if (cause instanceof StartError || (cause as NodeJS.ErrnoException).syscall) throw cause;
    const reason = (cause as Error).message;
    throw new StartError(
      `${file} はバックアップではないか、壊れています（${reason}）。何も変更していません。別のバックアップを指定してください。`,
      { cause },
    );
  }
}
