import { type Insertable, type Selectable, sql } from 'kysely';
import type { Page, Paging } from '../../../contract/paging.ts';
import { type Details, detailFields, type RosterSeat } from '../../../domain/rosters/plan.ts';
import { isOneOf } from '../../platform/database/conditions.ts';
import { readPage } from '../../platform/database/paging.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

export type WrittenSeat = Details & Pick<RosterSeat, 'id' | 'fields'>;

type StoredUpload = Selectable<Tables['rosterUploads']>;

export async function insertUpload(
  tx: Sql,
  upload: Insertable<Tables['rosterUploads']> & { fileId: string },
  seatIds: string[],
): Promise<void> {
  await tx.insertInto('rosterUploads').values(upload).execute();
  await tx.updateTable('storedFiles').set({ seatIds }).where('id', '=', upload.fileId).execute();
}

export function pageUploads(
  tx: Sql,
  testId: string,
  paging: Paging,
): Promise<Page<StoredUpload & { fileName: string | null }>> {
  const newestFirst = tx
    .selectFrom('rosterUploads')
    .leftJoin('storedFiles', 'storedFiles.id', 'rosterUploads.fileId')
    .selectAll('rosterUploads')
    .select('storedFiles.name as fileName')
    .where('rosterUploads.testId', '=', testId)
    .orderBy('rosterUploads.position', 'desc');
  return readPage(newestFirst, paging);
}

export function findUpload(tx: Sql, id: string): Promise<StoredUpload | undefined> {
  return tx.selectFrom('rosterUploads').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function deleteFilesThatFilled(tx: Sql, customerId: string, keys: string[]): Promise<string[]> {
  const uploads = tx
    .selectFrom('rosterUploads')
    .select('fileId')
    .where('customerId', '=', customerId)
    .where(sql<boolean>`field_keys && ${keys}::text[]`);
  const files = await tx.deleteFrom('storedFiles').where('id', 'in', uploads).returning('id').execute();
  return files.map(({ id }) => id);
}

/** Locks all of a test's seats against sign-ins, starts and edits. Answers are still saved. */
export async function lockRosterSeats(tx: Sql, testId: string): Promise<void> {
  await sql`select from seats where test_id = ${testId} order by number for no key update`.execute(tx);
}

/** Lists a test's seats without a lock, because a locking read would leave out the erased ones. */
export function listRosterSeats(tx: Sql, testId: string): Promise<RosterSeat[]> {
  return tx
    .selectFrom('seats')
    .select(['id', 'number', 'typedName', 'status', 'isFromRoster', 'version', ...detailFields])
    .select(['handedOutBy', 'needsLinkFirst', 'fields'])
    .select(sql<boolean>`link_token is not null`.as('hasLink'))
    .select(sql<boolean>`erased_at is not null`.as('isErased'))
    .where('testId', '=', testId)
    .orderBy('number')
    .execute();
}

/**
 * Writes the seats' details in one statement, so that seats can swap IDs. A new ID counts as not handed out.
 * Details are looked up by key: under row-level security, a join could compare every seat with every row.
 */
export async function writeDetails(tx: Sql, seats: WrittenSeat[]): Promise<void> {
  const bySeat = Object.fromEntries(
    seats.map((seat) => [seat.id, [...detailFields.map((field) => seat[field]), seat.fields]]),
  );
  const given = (field: keyof Details) => sql`given ->> ${sql.lit(detailFields.indexOf(field))}`;
  await sql`
    update seats
    set is_from_roster = true, is_indexed = false,
      (login_id, name, kana, birth_date, gender, verdict, email, memo1, memo2, fields, handed_out_by) = (
        select ${given('loginId')}, ${given('name')}, ${given('kana')}, (${given('birthDate')})::date,
          (${given('gender')})::smallint, (${given('verdict')})::smallint, ${given('email')},
          ${given('memo1')}, ${given('memo2')}, given -> ${sql.lit(detailFields.length)},
          case when seats.login_id = ${given('loginId')} then seats.handed_out_by end
        from (select ${JSON.stringify(bySeat)}::jsonb -> seats.id::text offset 0) as found (given)
      )
    where ${isOneOf('id', Object.keys(bySeat))}
  `.execute(tx);
}

/** Overrules the trigger that judged each new ID by its shape alone. */
export async function setNeedsLinkFirst(tx: Sql, seatIds: string[], needsLinkFirst: boolean): Promise<void> {
  if (seatIds.length === 0) return;
  await tx
    .updateTable('seats')
    .set({ needsLinkFirst })
    .where(isOneOf('id', seatIds))
    .where('needsLinkFirst', '<>', needsLinkFirst)
    .execute();
}
