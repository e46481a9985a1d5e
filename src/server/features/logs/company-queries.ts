import { sql } from 'kysely';
import type { CompanySort, ListedCompany } from '../../../contract/logs.ts';
import type { Page, Paging, Sort } from '../../../contract/paging.ts';
import { contains } from '../../platform/database/conditions.ts';
import { nameOrder, readPage, sortedBy } from '../../platform/database/paging.ts';
import type { Sql } from '../../platform/database/tables.ts';

const companies = sql<ListedCompany>`(
  select id, 'partner' as kind, name, id as partner_id, name as partner_name,
    contact_name, contact_email, true as is_visible
  from partners
  union all
  select customer.id, 'customer', customer.name, partner.id, partner.name,
    customer.contact_name, customer.contact_email, customer.is_visible
  from customers customer
  join partners partner on partner.id = customer.partner_id
)`;

const orders = {
  partnerName: nameOrder('partnerName'),
  name: nameOrder('name'),
  kind: sql`kind = 'customer'`,
  contactName: nameOrder('contactName'),
};

export function pageCompanies(
  tx: Sql,
  filter: Paging & Sort<CompanySort> & { search: string; kind?: ListedCompany['kind'] },
): Promise<Page<ListedCompany>> {
  const matching = tx
    .selectFrom(companies.as('company'))
    .selectAll()
    .where(contains(filter.search, 'name', 'contactName', 'contactEmail'))
    .orderBy(sortedBy(filter, orders))
    .orderBy(orders.partnerName)
    .orderBy('partnerId')
    .orderBy('kind', 'desc')
    .orderBy(orders.name)
    .orderBy('id');
  return readPage(filter.kind ? matching.where('kind', '=', filter.kind) : matching, filter);
}
