import { type Selectable, sql } from 'kysely';
import type { DateParts } from '../../../contract/date-filters.ts';
import type { SearchSort } from '../../../contract/examinees.ts';
import type { Sort } from '../../../contract/paging.ts';
import { isOneOf } from '../../platform/database/conditions.ts';
import { nameOrder, personOrder, sortedBy } from '../../platform/database/paging.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

interface SeatFilter extends DateParts {
  loginId: string;
  name: string;
  customer: string;
}

/** The ids of up to `maxCount` of the actor's seats that match, the latest tested first. */
export async function searchSeatIds(tx: Sql, filter: SeatFilter, maxCount: number): Promise<string[]> {
  const { loginId, name, customer, year = null, month = null, day = null } = filter;
  const { rows } = await sql<{ seatId: string }>`
    select seat_id
    from search_seats(${loginId}, ${name}, ${customer}, date_terms(${year}, ${month}, ${day}), ${maxCount})
    order by tested_at desc nulls last, test_id, number
  `.execute(tx);
  return rows.map((row) => row.seatId);
}

function namedSeats(tx: Sql, ids: string[]) {
  return tx
    .selectFrom('seats')
    .innerJoin('tests', 'tests.id', 'seats.testId')
    .innerJoin('customers', 'customers.id', 'seats.customerId')
    .innerJoin('partners', 'partners.id', 'seats.partnerId')
    .where(isOneOf('seats.id', ids));
}

/** Puts a search's matches in another order. An ID that the actor may not read sorts as a blank, so its place tells nothing. */
export async function sortSeatIds(
  tx: Sql,
  ids: string[],
  view: Sort<SearchSort> & { readsCredentials: boolean },
): Promise<string[]> {
  const isIdShown = sql`${view.readsCredentials} or seats.birth_date is not null or seats.status = 'finished'`;
  const order = sortedBy(view, {
    testedAt: sql`coalesce(seats.finished_at, seats.started_at)`,
    testName: nameOrder('tests.name'),
    loginId: sql`case when ${isIdShown} then seats.login_key end collate "C"`,
    customerName: nameOrder('customers.name'),
    partnerName: nameOrder('partners.name'),
    name: personOrder,
  });
  const rows = await namedSeats(tx, ids)
    .select('seats.id')
    .orderBy(sql`${order} nulls last`)
    .orderBy('seats.testId')
    .orderBy('seats.number')
    .execute();
  return rows.map(({ id }) => id);
}

type NamedSeat = Selectable<Tables['seats']> & {
  testName: string;
  customerName: string;
  partnerName: string;
  isPaper: boolean;
};

/** Lists seats in the order of `ids`. Row-level security checks each of them again. */
export function listNamedSeats(tx: Sql, ids: string[]): Promise<NamedSeat[]> {
  return namedSeats(tx, ids)
    .selectAll('seats')
    .select([
      sql<string>`listed_name(tests)`.as('testName'),
      'customers.name as customerName',
      'partners.name as partnerName',
      sql<boolean>`exists (
        select from sittings
        where seat_id = seats.id and is_paper
          and coalesce(seats.finished_at, seats.started_at) in (sittings.started_at, sittings.ended_at)
      )`.as('isPaper'),
    ])
    .orderBy(sql`array_position(${ids}::uuid[], seats.id)`)
    .execute();
}

/** Adds unindexed seats to the search index, skipping locked ones, and returns how many. */
export async function indexSomeSeats(tx: Sql, maxCount: number): Promise<number> {
  const { numAffectedRows } = await sql`
    update seats set is_indexed = true
    where id = any (array(
      select id from seats where not is_indexed order by partner_id limit ${maxCount} for no key update skip locked
    ))
  `.execute(tx);
  return Number(numAffectedRows);
}
