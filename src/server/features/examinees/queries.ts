import { type Selectable, sql, type Updateable } from 'kysely';
import { isOneOf } from '../../platform/database/conditions.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

export type Seat = Selectable<Tables['seats']>;
type SeatChanges = Updateable<Tables['seats']>;

export function findSeat(tx: Sql, id: string): Promise<Seat | undefined> {
  return tx.selectFrom('seats').selectAll().where('id', '=', id).executeTakeFirst();
}

export function lockSeat(tx: Sql, id: string): Promise<Seat | undefined> {
  return tx.selectFrom('seats').selectAll().where('id', '=', id).forNoKeyUpdate().executeTakeFirst();
}

/** Locks seats in the order of their numbers, so that two bulk changes cannot deadlock. */
export async function lockSeats(tx: Sql, ids: string[]): Promise<void> {
  await sql`select from seats where id = any (${ids}) order by number for no key update`.execute(tx);
}

export async function updateSeat(tx: Sql, id: string, changes: SeatChanges): Promise<void> {
  await tx.updateTable('seats').set(changes).where('id', '=', id).execute();
}

export async function updateSeats(tx: Sql, ids: string[], changes: SeatChanges): Promise<void> {
  if (ids.length === 0) return;
  await tx.updateTable('seats').set(changes).where(isOneOf('id', ids)).execute();
}

/** Each seat looks its ID up by key. Under row-level security, a join could compare every seat with every ID. */
export async function setLoginIds(tx: Sql, seatIds: string[], loginIds: string[]): Promise<void> {
  const bySeat = Object.fromEntries(seatIds.map((id, index) => [id, loginIds[index]]));
  await sql`
    update seats set login_id = ${JSON.stringify(bySeat)}::jsonb ->> id::text where id = any (${seatIds})
  `.execute(tx);
}

export function findSeatByEmail(tx: Sql, testId: string, email: string): Promise<{ id: string } | undefined> {
  return tx
    .selectFrom('seats')
    .select('id')
    .where('testId', '=', testId)
    .where(sql<boolean>`lower(email) = lower(${email})`)
    .executeTakeFirst();
}

export function listSeatsById(tx: Sql, ids: string[]): Promise<Seat[]> {
  return tx.selectFrom('seats').selectAll().where(isOneOf('id', ids)).orderBy('number').execute();
}

export async function findLastHandover(tx: Sql, testIds: string[]): Promise<Date | null | undefined> {
  const seat = await tx
    .selectFrom('seats')
    .select('heldSince')
    .where(isOneOf('testId', testIds))
    .where('heldSince', 'is not', null)
    .orderBy('heldSince', 'desc')
    .limit(1)
    .executeTakeFirst();
  return seat?.heldSince;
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

export async function deleteExamSessions(tx: Sql, seatIds: string[]): Promise<void> {
  await sql`delete from exam_sessions where seat_id = any (${seatIds})`.execute(tx);
}

export async function hasInterview(tx: Sql, seatId: string): Promise<boolean> {
  const first = tx.selectFrom('interviews').select('id').where('seatId', '=', seatId).limit(1);
  return (await first.executeTakeFirst()) !== undefined;
}
