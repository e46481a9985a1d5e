import iconv from 'iconv-lite';
import { type Entry, fromBufferPromise, type ZipFile } from 'yauzl';
import { tableLimits, tooComplex, tooLargeUnpacked } from '../limits.ts';
import { damagedWorkbook, unsupportedFile } from '../table.ts';

const maxEntries = 5000;

export interface Archive {
  /** The entries' names in lower case, because a workbook names its parts without regard to case. */
  names: string[];
  size(name: string): number;
  read(name: string): Promise<string>;
}

function damaged(): never {
  throw damagedWorkbook();
}

function listEntries(zip: ZipFile): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  return new Promise((resolve, reject) => {
    zip.on('entry', (entry: Entry) => {
      entries.set(entry.fileName.toLowerCase(), entry);
      zip.readEntry();
    });
    zip.on('end', () => resolve(entries));
    zip.on('error', reject);
    zip.readEntry();
  });
}

async function inflate(zip: ZipFile, entry: Entry): Promise<string> {
  const stream = await zip.openReadStreamPromise(entry);
  const chunks: Buffer[] = [];
  await new Promise((resolve, reject) => {
    stream.on('data', (chunk) => chunks.push(chunk));
    stream.on('end', resolve).on('error', reject);
  });
  const bytes = Buffer.concat(chunks);
  return iconv.decode(bytes, bytes[0] === 0xff || bytes[0] === 0xfe ? 'utf16' : 'utf8');
}

/** Unpacks only what is asked for, and no more in all than the limit allows. */
export async function openArchive(bytes: Buffer): Promise<Archive> {
  const zip = await fromBufferPromise(bytes, { lazyEntries: true }).catch(damaged);
  if (zip.entryCount > maxEntries) throw tooComplex();
  const entries = await listEntries(zip).catch(damaged);
  if ([...entries.values()].some((entry) => entry.isEncrypted())) throw unsupportedFile();
  let unpacked = 0;

  return {
    names: [...entries.keys()],
    size: (name) => entries.get(name)?.uncompressedSize ?? 0,
    async read(name) {
      const entry = entries.get(name) ?? damaged();
      // The declared size can be trusted: yauzl stops an entry that grows past it.
      unpacked += entry.uncompressedSize;
      if (unpacked > tableLimits.unpackedBytes) throw tooLargeUnpacked();
      return inflate(zip, entry).catch(damaged);
    },
  };
}
