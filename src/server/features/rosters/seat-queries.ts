import { sql } from 'kysely';
import { type Details, detailFields, type RosterSeat } from '../../../domain/rosters/plan.ts';
import { isAmong } from '../../platform/database/among.ts';
import type { Sql } from '../../platform/database/tables.ts';

/** Nobody signs in, starts or edits until the transaction ends. Answers are still saved. */
export async function lockRosterSeats(tx: Sql, testId: string): Promise<void> {
  await sql`select from seats where test_id = ${testId} order by number for no key update`.execute(tx);
}

/** With the erased ones, which a locking read would not show. */
export function listRosterSeats(tx: Sql, testId: string): Promise<RosterSeat[]> {
  return tx
    .selectFrom('seats')
    .select(['id', 'number', 'typedName', 'status', 'isFromRoster', 'version', ...detailFields])
    .select(['handedOutBy', 'needsLinkFirst'])
    .select(sql<boolean>`link_token is not null`.as('hasLink'))
    .select(sql<boolean>`erased_at is not null`.as('isErased'))
    .where('testId', '=', testId)
    .orderBy('number')
    .execute();
}

/** One statement, so that seats can swap their IDs. Nobody holds a new ID yet. */
export async function writeDetails(tx: Sql, seats: (Details & { id: string })[]): Promise<void> {
  const columns = ['id', ...detailFields];
  await sql`
    update seats
    set login_id = given."loginId", name = given.name, kana = given.kana, birth_date = given."birthDate",
      gender = given.gender, verdict = given.verdict, email = given.email,
      memo1 = given.memo1, memo2 = given.memo2, is_from_roster = true, is_indexed = false,
      handed_out_by = case when seats.login_id = given."loginId" then handed_out_by end
    from json_to_recordset(${JSON.stringify(seats, columns)}) as given (
      id uuid, "loginId" text, name text, kana text, "birthDate" date,
      gender smallint, verdict smallint, email text, memo1 text, memo2 text
    )
    where seats.id = given.id
  `.execute(tx);
}

/** Overrules the trigger that judged each new ID by its shape alone. */
export async function setNeedsLinkFirst(tx: Sql, seatIds: string[], needsLinkFirst: boolean): Promise<void> {
  await tx
    .updateTable('seats')
    .set({ needsLinkFirst })
    .where(isAmong('id', seatIds))
    .where('needsLinkFirst', '<>', needsLinkFirst)
    .execute();
}
