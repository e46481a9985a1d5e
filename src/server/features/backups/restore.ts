import path from 'node:path';
import type pg from 'pg';
import { formatCount } from '../../../domain/japanese/counts.ts';
import { filePrefix, tableEntry } from '../../platform/backup/manifest.ts';
import { type Archive, openArchive, tooNew } from '../../platform/backup/read-archive.ts';
import {
  fixTextForms,
  listTables,
  loadRows,
  sqlWithin,
  withoutKeysAndTriggers,
  writeSequences,
} from '../../platform/backup/tables.ts';
import { type Migrations, migrateWithin } from '../../platform/database/migrate.ts';
import { connect } from '../../platform/database/pool.ts';
import { runPreflight } from '../../platform/database/preflight.ts';
import { inSoleTransaction } from '../../platform/database/snapshot.ts';
import type { Log } from '../../platform/log.ts';
import type { Settings } from '../../platform/settings.ts';
import { StartError } from '../../platform/start-error.ts';
import { openStorage } from '../../platform/storage/open-storage.ts';
import type { Storage } from '../../platform/storage/storage.ts';
import { listRemovals } from '../files/queries.ts';
import { storageKey } from '../files/removal.ts';
import { type JournalSearch, searchForJournal } from '../journal/copies.ts';
import { adoptEntries, lastPosition } from '../journal/queries.ts';
import { forgetFiles, listFileIds, readClock, recordRestore } from './archive-queries.ts';
import { findUnapplied, type Replayed, replayEntries } from './replay.ts';
import { endSignIns } from './restore-queries.ts';

/** Builds the tables as they were when the archive was made, fills them, and then migrates them as usual. */
async function restoreTables(client: pg.PoolClient, archive: Archive, migrations: Migrations): Promise<void> {
  if ((await listTables(client)).length > 0) {
    throw new StartError(
      '復元先にはすでにデータがあります。空のデータベースか、新しい DATA_DIR を指定してください。',
    );
  }
  const { manifest } = archive;
  const earlier = Object.entries(migrations).filter(([name]) => manifest.migrations.includes(name));

  await client.query(fixTextForms);
  await migrateWithin(client, Object.fromEntries(earlier));
  await withoutKeysAndTriggers(client, async () => {
    for (const table of await listTables(client))
      await loadRows(client, table, await archive.open(tableEntry(table)));
  });
  await writeSequences(client, manifest.sequences);
  await migrateWithin(client, migrations);
}

/** Refuses a storage with files newer than the backup. No row would name them, so no erasure would ever find them. */
async function refuseLaterFiles(client: pg.PoolClient, storage: Storage): Promise<void> {
  const known = new Set([...(await listFileIds(client)), ...(await listRemovals(sqlWithin(client)))]);
  const later: string[] = [];
  for (let folder = 0; folder < 256; folder++) {
    const keys = await storage.list(path.posix.dirname(storageKey(folder.toString(16).padStart(2, '0'))));
    // An interrupted write leaves a file named by its id and a suffix.
    later.push(...keys.filter((key) => !known.has(path.posix.basename(key).replace(/\..*/, ''))));
  }
  if (later.length === 0) return;
  throw new StartError(
    `復元先の保存先に、このバックアップにないファイルが${formatCount(later.length)}件あります。残すと、個人情報を消去しても消えません。` +
      '保存先（DATA_DIR/files かバケット）の stored/ を削除するか別の場所へ移してから、もう一度実行してください。mochiaji-journal/ は残してください。',
  );
}

/** Writes the archive's files to storage. It runs after the replay, so that a removed file is never written. */
async function restoreFiles(
  client: pg.PoolClient,
  { manifest, open }: Archive,
  storage: Storage,
): Promise<void> {
  const entryOf = (id: string): string => filePrefix + storageKey(id);
  const removed = new Set((await listRemovals(sqlWithin(client))).map(entryOf));
  for (const name of Object.keys(manifest.checksums)) {
    if (!name.startsWith(filePrefix) || removed.has(name)) continue;
    await storage.put(name.slice(filePrefix.length), await open(name));
  }
  const isMissing = (id: string): boolean => !manifest.checksums[entryOf(id)];
  await forgetFiles(client, (await listFileIds(client)).filter(isMissing));
}

export interface Restored {
  backedUpAt: string;
  journal: Omit<JournalSearch, 'pages'>;
  replayed: Replayed;
  /** The accounts whose password has to be set again. */
  voidedLoginIds: string[];
}

/** Restores an archive and replays the journal in one transaction, so that a failure leaves the database empty. */
export async function restore(
  settings: Settings,
  log: Log,
  file: string,
  migrations: Migrations,
): Promise<Restored> {
  const archive = await openArchive(file);
  try {
    const { createdAt: backedUpAt, migrations: names, journal: oldPlaces } = archive.manifest;
    if (names.some((name) => !(name in migrations))) throw tooNew();
    const { pages, ...journal } = await searchForJournal(settings, file, oldPlaces);

    return await inSoleTransaction(await connect(settings, log), async (client) => {
      await runPreflight(client);
      await restoreTables(client, archive, migrations);
      const storage = await openStorage(settings);
      await refuseLaterFiles(client, storage);
      await client.query('analyze');

      const tx = sqlWithin(client);
      const now = await readClock(client);
      const unapplied = await findUnapplied(tx, pages);
      const before = await lastPosition(tx);
      const outcome = await replayEntries(tx, unapplied, now);
      await endSignIns(tx);
      await restoreFiles(client, archive, storage);
      await adoptEntries(tx, before, unapplied);
      await recordRestore(client, backedUpAt, now);
      return { backedUpAt, journal, ...outcome };
    });
  } finally {
    archive.close();
  }
}
