import path from 'node:path';
import {
  type JournalEntry,
  journalFolder,
  readJournal,
  writeJournalFile,
} from '../../platform/backup/journal.ts';
import type { Manifest } from '../../platform/backup/manifest.ts';
import type { Settings } from '../../platform/settings.ts';
import { folderStorage } from '../../platform/storage/folder-storage.ts';
import { filesFolder, openStorage } from '../../platform/storage/open-storage.ts';

type Places = NonNullable<Manifest['journal']>;

export interface JournalSearch {
  entries: JournalEntry[];
  /** Where entries were found. */
  foundIn: string[];
  /** Where the archive's own system kept its journal, and none could be read. */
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

/** An archive may be all that outlives its machine, so the folder that holds it gets the whole journal. */
export async function copyBesideArchive(file: string, entries: JournalEntry[]): Promise<void> {
  const folder = path.dirname(file);
  const storage = folderStorage(folder);
  const present = new Set((await readJournal(storage, folder)).map(({ id }) => id));
  const lacking = entries.filter(({ id }) => !present.has(id));
  if (lacking.length > 0) await writeJournalFile(storage, lacking);
}

/** The old system's folders may be on a dead disk, or another user's. That must not prevent the restore. */
function readOldFolder(folder: string): Promise<JournalEntry[]> {
  return readJournal(folderStorage(folder), folder).catch((error: NodeJS.ErrnoException) => {
    if (!error.syscall) throw error;
    return [];
  });
}

const bucketName = (bucket: string): string => `s3://${bucket}/${journalFolder}`;
const folderName = (folder: string): string => path.join(folder, journalFolder);

const foldersOf = (places?: Places): string[] => [places?.filesFolder ?? [], places?.backupDir ?? []].flat();

/** Beside a bucket, the files folder has only what was recorded during an outage. */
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
  const copies = new Map<string, JournalEntry[]>();
  const own = journalPlaces(settings);
  const ownFolders = new Set([path.dirname(path.resolve(file)), ...foldersOf(own)]);
  for (const folder of ownFolders)
    copies.set(folderName(folder), await readJournal(folderStorage(folder), folder));
  for (const folder of foldersOf(old)) {
    if (!ownFolders.has(folder)) copies.set(folderName(folder), await readOldFolder(folder));
  }
  if (own.bucket)
    copies.set(bucketName(own.bucket), await readJournal(await openStorage(settings), own.bucket));

  const foundIn = [...copies.keys()].filter((name) => copies.get(name)?.length);
  const oldCopies = old ? wholeCopiesOf(old) : [];
  const missedIn = oldCopies.some((name) => foundIn.includes(name)) ? [] : oldCopies;
  return { entries: [...copies.values()].flat(), foundIn, missedIn };
}
