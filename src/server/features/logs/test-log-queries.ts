import { sql } from 'kysely';
import type { DateParts } from '../../../contract/date-filters.ts';
import type { Page, Paging } from '../../../contract/paging.ts';
import { readPage } from '../../platform/database/paging.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { ofCompany } from './event-queries.ts';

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
  const reservations = tx
    .selectFrom('licenceEntries as logged')
    .innerJoin('tests', 'tests.id', 'logged.testId')
    .select(['logged.id', 'logged.createdAt as at', 'logged.code', 'logged.quantity'])
    .select([
      sql<string>`name_then(logged.partner_id, logged.names_version)`.as('partnerName'),
      sql<string>`name_then(logged.customer_id, logged.names_version)`.as('customerName'),
      sql<string>`listed_name(tests)`.as('testName'),
    ])
    .where('logged.kind', '=', 'reserve')
    .where(ofCompany(filter.company))
    .$if((year ?? month ?? day) !== null, (query) =>
      query.where(sql<boolean>`tokyo_date_terms(logged.created_at) @> date_terms(${year}, ${month}, ${day})`),
    )
    .orderBy('logged.createdAt', 'desc')
    .orderBy('logged.id', 'desc');
  return readPage(reservations, filter);
}
