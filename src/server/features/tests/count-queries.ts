import { sql } from 'kysely';
import type { SeatStatus } from '../../../domain/examinees/status.ts';
import { isOneOf } from '../../platform/database/conditions.ts';
import type { Sql } from '../../platform/database/tables.ts';

export function countSeats(
  tx: Sql,
  testIds: string[],
): Promise<{ testId: string; status: SeatStatus; isErased: boolean; count: number }[]> {
  return tx
    .selectFrom('seatCounts')
    .select((eb) => ['testId', 'status', 'isErased', eb.fn.sum<number>('change').as('count')])
    .where(isOneOf('testId', testIds))
    .groupBy(['testId', 'status', 'isErased'])
    .execute();
}

/** A paper import can leave tens of thousands of rows, and on the embedded engine saves wait for each statement. */
const rowsPerFold = 2000;

/** Gives how many rows it replaced. One statement, so a reader's sum is the same before and after. */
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

/** Sums the rows of each test and status that has new ones. */
export async function foldSeatCounts(db: Sql): Promise<void> {
  let count: number | undefined;
  do count = await foldSome(db);
  while (count === rowsPerFold);
}
