import { sql } from 'kysely';
import { entriesPerFile, type JournalEntry } from '../../platform/backup/journal.ts';
import { isOneOf } from '../../platform/database/conditions.ts';
import type { Sql } from '../../platform/database/tables.ts';

// Triggers make most entries: see the migration `0039-journal`.

/** The column that says whether an entry has reached one of the two places. */
export type Copied = 'isInStorage' | 'isInBackupDir';

/** Call it wherever somebody else takes a person's seat, so that a restore does not bring that person back. */
export async function recordReplacedPeople(tx: Sql, seatIds: string[]): Promise<void> {
  await sql`
    insert into journal_entries (kind, subject_id) select 'personReplaced', unnest(${seatIds}::uuid[])
  `.execute(tx);
}

export async function lastPosition(db: Sql): Promise<number> {
  const last = await db
    .selectFrom('journalEntries')
    .select('position')
    .orderBy('position', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.position ?? 0;
}

/** The next entries in order, as many as one file holds. With `dueAt`, only those not yet copied to that place. */
export function listEntriesAfter(
  db: Sql,
  after: number,
  dueAt?: Copied,
): Promise<(JournalEntry & { position: number })[]> {
  return db
    .selectFrom('journalEntries')
    .select(['id', 'position', 'at', 'kind', 'subjectId', 'details'])
    .where(dueAt ? sql<boolean>`not ${sql.ref(dueAt)}` : sql.lit(true))
    .where('position', '>', after)
    .orderBy('position')
    .limit(entriesPerFile)
    .execute();
}

/** Marks entries as copied. It skips rows that another process is marking, because waiting could deadlock. */
export async function markCopied(db: Sql, copied: Copied, positions: number[]): Promise<void> {
  await sql`
    update journal_entries set ${sql.ref(copied)} = true
    where position in (select position from journal_entries where position = any (${positions}) for update skip locked)
  `.execute(db);
}

/** Those of `entries` that the database has. */
export function listRecorded(tx: Sql, entries: JournalEntry[]): Promise<{ id: string; position: number }[]> {
  const ids = entries.map(({ id }) => id);
  return tx.selectFrom('journalEntries').select(['id', 'position']).where(isOneOf('id', ids)).execute();
}

/**
 * Ends a replay: replaces the entries that the replay itself made with those that it replayed.
 * Marks the whole journal to be copied again, since the restored system's places may be new.
 */
export async function adoptEntries(tx: Sql, after: number, entries: JournalEntry[]): Promise<void> {
  await tx.deleteFrom('journalEntries').where('position', '>', after).execute();
  await tx.updateTable('journalEntries').set({ isInStorage: false, isInBackupDir: false }).execute();
  for (let start = 0; start < entries.length; start += entriesPerFile) {
    await sql`
      insert into journal_entries (id, at, kind, subject_id, details)
      select * from json_to_recordset(${JSON.stringify(entries.slice(start, start + entriesPerFile))})
        as entry (id uuid, at timestamptz, kind text, "subjectId" uuid, details text[])
    `.execute(tx);
  }
}
