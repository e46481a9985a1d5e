import type pg from 'pg';
import { packPictures } from '../../../domain/instruments/read-pack.ts';
import { filePrefix, tableEntry } from '../../platform/backup/manifest.ts';
import {
  dumpRows,
  fixTextForms,
  listMigrations,
  listTables,
  readSequences,
  sqlWithin,
} from '../../platform/backup/tables.ts';
import { type ArchiveEntry, writeArchive } from '../../platform/backup/write-archive.ts';
import { withSnapshot } from '../../platform/database/snapshot.ts';
import type { Log } from '../../platform/log.ts';
import type { Settings } from '../../platform/settings.ts';
import { openStorage } from '../../platform/storage/open-storage.ts';
import { storageKey } from '../files/removal.ts';
import { pictureKey } from '../instruments/pictures.ts';
import { copyBesideArchive, journalPlaces } from '../journal/copies.ts';
import { listFileIds, listNewestFileIds, listPacks, readClock } from './archive-queries.ts';

interface Outcome {
  /** Files that the tables name and storage lacks, as when one was deleted meanwhile. */
  missingKeys: string[];
  /** True suggests that the storage is another installation's. Pictures do not count: each start stores them again. */
  lacksEveryFile: boolean;
  /** Damaged journal files beside the archive. The entries that the database still has were written again. */
  damagedJournalFiles: string[];
}

export async function backUp(
  settings: Settings,
  log: Log,
  file: string,
  signal?: AbortSignal,
): Promise<Outcome> {
  const storage = await openStorage(settings);
  const missing = new Set<string>();

  return withSnapshot(settings, log, async (client) => {
    await client.query(fixTextForms);
    const createdAt = (await readClock(client)).toISOString();
    const tables = await listTables(client);

    const pictureKeys = (await listPacks(client)).flatMap(({ id, pack }) =>
      packPictures(pack).map((name) => pictureKey(id, name)),
    );
    const fileKeys = (await listFileIds(client)).map(storageKey);

    // Files are written first, because the snapshot keeps the tables still, but a file can be deleted at any time.
    async function* entries(): AsyncGenerator<ArchiveEntry> {
      for (const key of [...fileKeys, ...pictureKeys]) {
        const content = await storage.open(key);
        if (content) yield { name: filePrefix + key, content, compress: false };
        else missing.add(key);
      }
      for (const table of tables)
        yield { name: tableEntry(table), content: dumpRows(client, table), compress: true };
    }
    const description = {
      createdAt,
      migrations: await listMigrations(client),
      sequences: await readSequences(client),
      journal: journalPlaces(settings),
    };
    await writeArchive(file, description, entries(), signal);
    // A database that an earlier release left has no journal yet.
    const hasJournal = tables.includes('journal_entries');
    return {
      damagedJournalFiles: hasJournal ? await copyBesideArchive(sqlWithin(client), file) : [],
      missingKeys: [...missing],
      lacksEveryFile: fileKeys.length > 0 && fileKeys.every((key) => missing.has(key)),
    };
  });
}

export const wrongStorageRemedy =
  'DATA_DIR と S3_ で始まる設定が、すべてのプロセスで同じ保存先を指しているか確認してください。';

/** Counts how many of the newest `count` files the storage lacks, which reveals a wrong but working storage. */
export async function countMissingFiles(pool: pg.Pool, settings: Settings, count: number): Promise<number> {
  const storage = await openStorage(settings);
  let missingCount = 0;
  for (const id of await listNewestFileIds(pool, count)) {
    const content = await storage.open(storageKey(id));
    if (content) content.destroy();
    else missingCount++;
  }
  return missingCount;
}
