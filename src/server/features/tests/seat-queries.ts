import { sql } from 'kysely';
import type { TestIds } from '../../../domain/tests/ids.ts';
import type { Sql } from '../../platform/database/tables.ts';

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

/**
 * Removes up to `count` seats that are nobody's, from the last backwards, and says how many went.
 * They are locked from the first onwards, as every change of several seats locks them, or two would deadlock.
 */
export async function deleteBlankSeats(tx: Sql, testId: string, count: number): Promise<number> {
  const { rows } = await sql`
    with blank as materialized (
      select id, number from seats
      where test_id = ${testId}
        and status = 'notStarted'
        and not is_from_roster
        and num_nonnulls(name, kana, typed_name, birth_date, email, link_token, memo1, memo2) = 0
        and not exists (select from sittings where seat_id = seats.id)
      order by number
      for no key update
    )
    delete from seats where id in (select id from blank order by number desc limit ${count}) returning id
  `.execute(tx);
  return rows.length;
}
