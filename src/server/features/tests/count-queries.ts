import { sql } from 'kysely';
import type { SeatStatus } from '../../../domain/examinees/status.ts';
import { isOneOf } from '../../platform/database/conditions.ts';
import type { Sql } from '../../platform/database/tables.ts';

interface SeatCount {
  testId: string;
  status: SeatStatus;
  isErased: boolean;
  count: number;
}

/** Counts each test's seats. An interviewer may not read a test's counts, and gets those of their own people. */
export async function countSeats(tx: Sql, testIds: string[]): Promise<SeatCount[]> {
  const { rows } = await sql<SeatCount>`
    select test_id, status, is_erased, sum(change) as count from seat_counts
    where ${isOneOf('test_id', testIds)}
    group by test_id, status, is_erased
    union all
    select test_id, status, false, count(*) from seats
    where actor_duty() = 'viewer' and id = any (array(
      select seat_id from open_interviews()
      where ${isOneOf('test_id', testIds)} and test_id not in (select test_id from test_viewers)
    ))
    group by test_id, status
  `.execute(tx);
  return rows;
}

/** A fold is kept small, because a paper import leaves very many rows and the embedded engine blocks saves meanwhile. */
const rowsPerFold = 2000;

/** Replaces some rows by their sums, and returns how many. It is one statement, so readers always get the same total. */
async function foldSome(db: Sql): Promise<number | undefined> {
  const { rows } = await sql<{ count: number }>`
    with gone as (
      delete from seat_counts
      where ctid = any (array(
        select ctid from seat_counts
        where test_id = any (array(select distinct test_id from seat_counts where not is_folded))
        order by is_folded limit ${rowsPerFold}
        for update skip locked
      ))
      returning *
    ), folded as (
      insert into seat_counts (partner_id, customer_id, test_id, status, is_erased, change, is_folded)
      select partner_id, customer_id, test_id, status, is_erased, sum(change), true from gone group by 1, 2, 3, 4, 5
    )
    select count(*) from gone
  `.execute(db);
  return rows[0]?.count;
}

/** Compacts `seat_counts` to one row for each test and status. */
export async function foldSeatCounts(db: Sql): Promise<void> {
  let count: number | undefined;
  do count = await foldSome(db);
  while (count === rowsPerFold);
}
