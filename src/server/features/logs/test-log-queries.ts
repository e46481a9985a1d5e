import { sql } from 'kysely';
import type { DateParts } from '../../../contract/date-filters.ts';
import type { Page, Paging } from '../../../contract/paging.ts';
import { contains } from '../../platform/database/conditions.ts';
import { readPage } from '../../platform/database/paging.ts';
import type { Sql } from '../../platform/database/tables.ts';

interface Reservation {
  id: number;
  at: Date;
  partnerName: string;
  customerName: string;
  testName: string;
  code: string;
  quantity: number;
}

export function pageReservations(
  tx: Sql,
  filter: Paging & DateParts & { company: string },
): Promise<Page<Reservation>> {
  const { year = null, month = null, day = null } = filter;
  // A company is found by any name that it has had.
  const companies = sql`select subject_id from name_history where login_id is null and ${contains(filter.company, 'name')}`;
  const reservations = tx
    .selectFrom('licenceEntries as entry')
    .innerJoin('tests', 'tests.id', 'entry.testId')
    .select(['entry.id', 'entry.createdAt as at', 'entry.code', 'entry.quantity'])
    .select([
      sql<string>`name_then(entry.partner_id, entry.names_version)`.as('partnerName'),
      sql<string>`name_then(entry.customer_id, entry.names_version)`.as('customerName'),
      sql<string>`listed_name(tests)`.as('testName'),
    ])
    .where('entry.kind', '=', 'reserve')
    .where(sql<boolean>`(entry.partner_id in (${companies}) or entry.customer_id in (${companies}))`)
    .$if((year ?? month ?? day) !== null, (query) =>
      query.where(sql<boolean>`tokyo_date_terms(entry.created_at) @> date_terms(${year}, ${month}, ${day})`),
    )
    .orderBy('entry.createdAt', 'desc')
    .orderBy('entry.id', 'desc');
  return readPage(reservations, filter);
}
