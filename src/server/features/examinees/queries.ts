import { type Selectable, sql, type Updateable } from 'kysely';
import { isAmong } from '../../platform/database/among.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

export type Seat = Selectable<Tables['seats']>;

export function findSeat(tx: Sql, id: string): Promise<Seat | undefined> {
  return tx.selectFrom('seats').selectAll().where('id', '=', id).executeTakeFirst();
}

export function lockSeat(tx: Sql, id: string): Promise<Seat | undefined> {
  return tx.selectFrom('seats').selectAll().where('id', '=', id).forNoKeyUpdate().executeTakeFirst();
}

/** In seat order, so that two bulk changes cannot wait for each other. */
export async function lockSeats(tx: Sql, ids: string[]): Promise<void> {
  await sql`select from seats where id = any (${ids}) order by number for no key update`.execute(tx);
}

export async function updateSeat(tx: Sql, id: string, changes: Updateable<Tables['seats']>): Promise<void> {
  await tx.updateTable('seats').set(changes).where('id', '=', id).execute();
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
  return tx.selectFrom('seats').selectAll().where(isAmong('id', ids)).orderBy('number').execute();
}

export async function findLastHandover(tx: Sql, testId: string): Promise<Date | null | undefined> {
  const seat = await tx
    .selectFrom('seats')
    .select('heldSince')
    .where('testId', '=', testId)
    .where('heldSince', 'is not', null)
    .orderBy('heldSince', 'desc')
    .limit(1)
    .executeTakeFirst();
  return seat?.heldSince;
}
