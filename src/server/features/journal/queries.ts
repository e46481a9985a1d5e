import { sql } from 'kysely';
import type { JournalEntry } from '../../platform/backup/journal.ts';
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

export function listUncopied(
  db: Sql,
  copied: Copied,
  after: number,
  limit: number,
): Promise<(JournalEntry & { position: number })[]> {
  return db
    .selectFrom('journalEntries')
    .select(['id', 'position', 'at', 'kind', 'subjectId', 'details'])
    .where(sql<boolean>`not ${sql.ref(copied)}`)
    .where('position', '>', after)
    .orderBy('position')
    .limit(limit)
    .execute();
}

/** A row that another process holds is being marked by it. Waiting for that could deadlock. */
export async function markCopied(db: Sql, copied: Copied, positions: number[]): Promise<void> {
  await sql`
    update journal_entries set ${sql.ref(copied)} = true
    where position in (select position from journal_entries where position = any (${positions}) for update skip locked)
  `.execute(db);
}

export async function listEntryIds(tx: Sql): Promise<Set<string>> {
  const entries = await tx.selectFrom('journalEntries').select('id').execute();
  return new Set(entries.map(({ id }) => id));
}

/**
 * Ends a replay. The entries that its own steps made give way to those that it replayed, and the whole journal
 * is due to be copied again, since the restored system's places may be new.
 */
export async function adoptEntries(tx: Sql, after: number, entries: JournalEntry[]): Promise<void> {
  await tx.deleteFrom('journalEntries').where('position', '>', after).execute();
  await tx.updateTable('journalEntries').set({ isInStorage: false, isInBackupDir: false }).execute();
  await sql`
    insert into journal_entries (id, at, kind, subject_id, details)
    select * from json_to_recordset(${JSON.stringify(entries)})
      as entry (id uuid, at timestamptz, kind text, "subjectId" uuid, details text[])
  `.execute(tx);
}
