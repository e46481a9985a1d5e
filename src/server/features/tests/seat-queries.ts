import { sql } from 'kysely';
import type { TestIds } from '../../../domain/access/tenants.ts';
import { isOneOf } from '../../platform/database/conditions.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { isBlank } from './seat-sql.ts';

export function listSeatKeys(tx: Sql, testId: string): Promise<{ number: number; loginId: string }[]> {
  return tx.selectFrom('seats').select(['number', 'loginId']).where('testId', '=', testId).execute();
}

export async function insertSeats(
  tx: Sql,
  test: TestIds,
  numbers: number[],
  loginIds: string[],
): Promise<void> {
  await sql`
    insert into seats (partner_id, customer_id, test_id, number, login_id)
    select ${test.partnerId}, ${test.customerId}, ${test.testId}, number, login_id
    from unnest(${numbers}::integer[], ${loginIds}::text[]) as drawn (number, login_id)
  `.execute(tx);
}

interface BlankSeat {
  id: string;
  number: number;
  loginId: string;
  /** Somebody may hold the seat's ID or link. */
  isHandedOut: boolean;
}

function blankSeats(tx: Sql, testId: string) {
  return tx
    .selectFrom('seats')
    .select(['id', 'number', 'loginId'])
    .select(sql<boolean>`num_nonnulls(handed_out_by, link_token) > 0`.as('isHandedOut'))
    .where('testId', '=', testId)
    .where(isBlank)
    .forNoKeyUpdate();
}

export function lockBlankSeats(tx: Sql, testId: string): Promise<BlankSeat[]> {
  return blankSeats(tx, testId).orderBy('number').execute();
}

/** Locks the first blank seat that was not handed out, or else the first that was. */
export function lockNextBlankSeat(tx: Sql, testId: string): Promise<BlankSeat | undefined> {
  return blankSeats(tx, testId).orderBy('isHandedOut').orderBy('number').limit(1).executeTakeFirst();
}

/** Marks the blank seats as handed out. Call it before making a file that carries their IDs to people. */
export async function recordIdsInFile(tx: Sql, testId: string): Promise<void> {
  const unrecorded = blankSeats(tx, testId).clearSelect().select('id').where('handedOutBy', 'is', null);
  await tx
    .updateTable('seats')
    .set({ handedOutBy: 'file' })
    .where('id', 'in', unrecorded.orderBy('number'))
    .execute();
}

export async function deleteSeats(tx: Sql, ids: string[]): Promise<void> {
  await tx.deleteFrom('seats').where(isOneOf('id', ids)).execute();
}

export async function countErasedSeats(tx: Sql, testId: string): Promise<number> {
  const { count } = await tx
    .selectFrom('seats')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('testId', '=', testId)
    .where('erasedAt', 'is not', null)
    .executeTakeFirstOrThrow();
  return count;
}

export async function lastSeatNumber(tx: Sql, testId: string): Promise<number> {
  const { last } = await tx
    .selectFrom('seats')
    .select(({ fn }) => fn.max<number | null>('number').as('last'))
    .where('testId', '=', testId)
    .executeTakeFirstOrThrow();
  return last ?? 0;
}
