import path from 'node:path';
import {
  type JournalEntry,
  journalFolder,
  readJournal,
  writeJournalFile,
} from '../../platform/backup/journal.ts';
import type { Manifest } from '../../platform/backup/manifest.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Settings } from '../../platform/settings.ts';
import { folderStorage } from '../../platform/storage/folder-storage.ts';
import { filesFolder, openStorage } from '../../platform/storage/open-storage.ts';
import type { Storage } from '../../platform/storage/storage.ts';
import { lastPosition, listEntriesAfter, listRecorded } from './queries.ts';

type Places = NonNullable<Manifest['journal']>;

export interface JournalSearch {
  /** The entries of all copies, which are read again as the pages are taken. */
  pages: AsyncIterable<JournalEntry[]>;
  newestAt: Date | undefined;
  /** The places where entries were found. */
  foundIn: string[];
  /** The places where the archive's own system kept its journal, if none of them could be read. */
  missedIn: string[];
}

/** Where a system writes its journal. Its archives name these, so that a restore with other settings finds them. */
export function journalPlaces(settings: Settings): Places {
  const { backupDir, bucket } = settings;
  return {
    filesFolder: filesFolder(settings),
    backupDir: backupDir || undefined,
    bucket: bucket ? bucket.name : undefined,
  };
}

/**
 * Copies the whole journal into an archive's folder, because that folder may be all that outlives the machine.
 * Returns the unreadable files there. They are kept, since they may hold another system's entries too.
 */
export async function copyBesideArchive(snapshot: Sql, file: string): Promise<string[]> {
  const folder = path.dirname(file);
  const storage = folderStorage(folder);
  const unreadable: string[] = [];
  const isPresentAt = new Uint8Array((await lastPosition(snapshot)) + 1);
  for await (const page of readJournal(storage, folder, (key) => unreadable.push(path.join(folder, key)))) {
    for (const { position } of await listRecorded(snapshot, page)) isPresentAt[position] = 1;
  }

  for (let last = 0; ; ) {
    const entries = await listEntriesAfter(snapshot, last);
    if (entries.length === 0) return unreadable;
    const missing = entries.filter(({ position }) => !isPresentAt[position]);
    if (missing.length > 0) await writeJournalFile(storage, missing);
    last = Math.max(...entries.map(({ position }) => position));
  }
}

interface Copy {
  storage: Storage;
  place: string;
  isOwn: boolean;
}

/** Reads a whole copy of the journal, and returns the time of its newest entry, or 0 if it has none. */
async function newestEntryTime({ storage, place, isOwn }: Copy): Promise<number> {
  let newest = 0;
  try {
    for await (const page of readJournal(storage, place)) {
      for (const { at } of page) newest = Math.max(newest, at.getTime());
    }
    return newest;
  } catch (error) {
    // The old system's folders may be on a dead disk, or another user's. That must not prevent the restore.
    if (isOwn || !(error as NodeJS.ErrnoException).syscall) throw error;
    return 0;
  }
}

async function* pagesOf(copies: Copy[]): AsyncGenerator<JournalEntry[]> {
  for (const { storage, place } of copies) yield* readJournal(storage, place);
}

const bucketName = (bucket: string): string => `s3://${bucket}/${journalFolder}`;
const folderName = (folder: string): string => path.join(folder, journalFolder);

const foldersOf = (places?: Places): string[] => [places?.filesFolder ?? [], places?.backupDir ?? []].flat();

/** The places that hold the whole journal. With a bucket, the files folder has only the entries of an outage. */
function wholeCopiesOf({ filesFolder, backupDir, bucket }: Places): string[] {
  const inStorage = bucket ? bucketName(bucket) : folderName(filesFolder);
  return backupDir ? [inStorage, folderName(backupDir)] : [inStorage];
}

/** Reads every copy within reach: beside the archive, in the new system's places, and in the old one's. */
export async function searchForJournal(
  settings: Settings,
  file: string,
  old?: Places,
): Promise<JournalSearch> {
  const copies = new Map<string, Copy>();
  const own = journalPlaces(settings);
  const ownFolders = [path.dirname(path.resolve(file)), ...foldersOf(own)];
  for (const place of [...ownFolders, ...foldersOf(old)]) {
    const isOwn = ownFolders.includes(place);
    copies.set(folderName(place), { storage: folderStorage(place), place, isOwn });
  }
  if (own.bucket) {
    const storage = await openStorage(settings);
    copies.set(bucketName(own.bucket), { storage, place: own.bucket, isOwn: true });
  }

  let newest = 0;
  for (const [name, copy] of copies) {
    const newestOfCopy = await newestEntryTime(copy);
    if (newestOfCopy === 0) copies.delete(name);
    newest = Math.max(newest, newestOfCopy);
  }
  const oldCopies = old ? wholeCopiesOf(old) : [];
  return {
    pages: pagesOf([...copies.values()]),
    newestAt: newest > 0 ? new Date(newest) : undefined,
    foundIn: [...copies.keys()],
    missedIn: oldCopies.some((name) => copies.has(name)) ? [] : oldCopies,
  };
}
