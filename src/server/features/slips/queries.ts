import { type Selectable, sql } from 'kysely';
import type { SeatRange } from '../../../contract/slips.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

type Seat = Selectable<Tables['seats']>;
export type Slip = Pick<
  Seat,
  'id' | 'number' | 'loginId' | 'name' | 'status' | 'birthDate' | 'needsLinkFirst'
>;

function slipsOf(tx: Sql, testId: string, { from, to }: SeatRange) {
  return tx
    .selectFrom('seats')
    .select(['id', 'number', 'loginId', 'name', 'status', 'birthDate', 'needsLinkFirst'])
    .where('testId', '=', testId)
    .where('erasedAt', 'is', null)
    .where('number', '>=', from)
    .where('number', '<=', to)
    .orderBy('number');
}

export function listSlips(tx: Sql, testId: string, range: SeatRange): Promise<Slip[]> {
  return slipsOf(tx, testId, range).execute();
}

/** None of these seats can be started or changed until the transaction ends. */
export function lockSlips(tx: Sql, testId: string, range: SeatRange): Promise<Slip[]> {
  return slipsOf(tx, testId, range).forNoKeyUpdate().execute();
}

export async function recordSlips(tx: Sql, seatIds: string[]): Promise<void> {
  await sql`
    update seats set handed_out_by = 'slip'
    where id = any (${seatIds}) and status = 'notStarted' and handed_out_by is distinct from 'slip'
  `.execute(tx);
}

export function lockSeatByLink(tx: Sql, testId: string, linkToken: string): Promise<Seat | undefined> {
  return tx
    .selectFrom('seats')
    .selectAll()
    .where('testId', '=', testId)
    .where('linkToken', '=', linkToken)
    .forNoKeyUpdate()
    .executeTakeFirst();
}

/** Where staff filled in nothing, the birth date is the old slip's holder's, and would lock the new one out. */
export async function replaceLoginIds(
  tx: Sql,
  seatIds: string[],
  loginIds: string[],
  now: Date,
): Promise<void> {
  const bySeat = Object.fromEntries(seatIds.map((id, index) => [id, loginIds[index]]));
  // No join, for the reason given at `writeDetails`.
  await sql`
    update seats
    set login_id = ${JSON.stringify(bySeat)}::jsonb ->> id::text,
      birth_date = case when is_from_roster or name is not null then birth_date end,
      held_since = case when is_from_roster or name is not null then held_since else ${now} end,
      gender = case when is_from_roster or name is not null then gender else 0 end
    where id = any (${seatIds})
  `.execute(tx);
}

interface SeatToken {
  seatId: string;
  number: number;
  linkToken: string;
}

/** Gives a token to those of the seats that have none, and lists them all by number. */
export async function ensureLinkTokens(tx: Sql, testId: string, seatIds: string[]): Promise<SeatToken[]> {
  await sql`
    update seats set link_token = new_link_token()
    where test_id = ${testId} and id = any (${seatIds}) and link_token is null
  `.execute(tx);
  const { rows } = await sql<SeatToken>`
    select id as seat_id, number, link_token from seats
    where test_id = ${testId} and id = any (${seatIds}) and link_token is not null
    order by number
  `.execute(tx);
  return rows;
}

export async function clearLinkTokens(tx: Sql, seatIds: string[]): Promise<void> {
  await sql`update seats set link_token = null where id = any (${seatIds})`.execute(tx);
}

export async function deleteExamSessions(tx: Sql, seatIds: string[]): Promise<void> {
  await sql`delete from exam_sessions where seat_id = any (${seatIds})`.execute(tx);
}
