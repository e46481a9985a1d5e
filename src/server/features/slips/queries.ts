import { type Selectable, sql } from 'kysely';
import type { SeatRange } from '../../../contract/slips.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

type Seat = Selectable<Tables['seats']>;
export type Slip = Pick<
  Seat,
  'id' | 'number' | 'loginId' | 'name' | 'status' | 'birthDate' | 'needsLinkFirst' | 'isFromRoster'
>;

function slipsOf(tx: Sql, testId: string, { from, to }: SeatRange) {
  return tx
    .selectFrom('seats')
    .select(['id', 'number', 'loginId', 'name', 'status', 'birthDate', 'needsLinkFirst', 'isFromRoster'])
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
