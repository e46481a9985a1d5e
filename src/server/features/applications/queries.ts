import { type Insertable, type Selectable, sql, type Updateable } from 'kysely';
import type { ApplicationSort } from '../../../contract/applications.ts';
import type { Page, Paging, Sort } from '../../../contract/paging.ts';
import { nameOrder, readPage, sortedBy } from '../../platform/database/paging.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

export type StoredApplication = Selectable<Tables['applications']> & {
  customerName: string;
  contactEmail: string;
};

function applications(tx: Sql) {
  return tx
    .selectFrom('applications')
    .innerJoin('customers', 'customers.id', 'applications.customerId')
    .selectAll('applications')
    .select(['customers.name as customerName', 'customers.contactEmail']);
}

export function lockApplication(tx: Sql, id: string): Promise<StoredApplication | undefined> {
  return applications(tx).where('applications.id', '=', id).forUpdate('applications').executeTakeFirst();
}

const orders = {
  state: sql`state <> 'pending'`,
  name: sql`search_key(settings ->> 'name') collate "C"`,
  customerName: nameOrder('customers.name'),
  startsAt: sql`(settings ->> 'startsAt')::timestamptz`,
  seats: sql`(settings ->> 'seats')::integer`,
  createdAt: sql`position`,
};

export function pageApplications(
  tx: Sql,
  owner: 'partnerId' | 'customerId',
  id: string,
  view: Paging & Sort<ApplicationSort>,
): Promise<Page<StoredApplication>> {
  const listed = applications(tx)
    .where(`applications.${owner}`, '=', id)
    .orderBy(sortedBy(view, orders))
    .orderBy('position', 'desc');
  return readPage(listed, view);
}

export function insertApplication(tx: Sql, row: Insertable<Tables['applications']>): Promise<{ id: string }> {
  return tx.insertInto('applications').values(row).returning('id').executeTakeFirstOrThrow();
}

export async function updateApplication(
  tx: Sql,
  id: string,
  changes: Updateable<Tables['applications']>,
): Promise<void> {
  await tx.updateTable('applications').set(changes).where('id', '=', id).execute();
}
