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
