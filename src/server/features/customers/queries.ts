import { type Insertable, sql, type Updateable } from 'kysely';
import type { CustomerSort } from '../../../contract/customers.ts';
import type { Page, Paging, Sort } from '../../../contract/paging.ts';
import type { Usage } from '../../../domain/licences/counts.ts';
import { contains } from '../../platform/database/conditions.ts';
import { nameOrder, readPage, sortedBy } from '../../platform/database/paging.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

export async function updateCustomer(
  tx: Sql,
  id: string,
  changes: Updateable<Tables['customers']>,
): Promise<void> {
  await tx.updateTable('customers').set(changes).where('id', '=', id).execute();
}

export async function deleteCustomer(tx: Sql, id: string): Promise<void> {
  await tx.deleteFrom('customers').where('id', '=', id).execute();
}

export function insertCustomer(tx: Sql, customer: Insertable<Tables['customers']>): Promise<{ id: string }> {
  return tx.insertInto('customers').values(customer).returning('id').executeTakeFirstOrThrow();
}

export function pageCustomers(
  tx: Sql,
  partnerId: string,
  { search, ...view }: Paging & Sort<CustomerSort> & { search: string },
): Promise<Page<Usage & { id: string; name: string; isVisible: boolean; testCount: number }>> {
  const sum = (column: string) =>
    sql<number>`(select coalesce(sum(${sql.ref(column)}), 0) from licence_usage where customer_id = customers.id)`;
  const order = sortedBy(view, {
    createdAt: sql.ref('createdAt'),
    name: nameOrder('name'),
    reservedCount: sum('reserved'),
    finishedCount: sum('finished'),
    remainingCount: sql`${sum('reserved')} - ${sum('finished')}`,
  });
  const customers = tx
    .selectFrom('customers')
    .select([
      'id',
      'name',
      'isVisible',
      sql<number>`(select count(*) from tests where customer_id = customers.id)`.as('testCount'),
      sum('reserved').as('reservedCount'),
      sum('finished').as('finishedCount'),
    ])
    .where('partnerId', '=', partnerId)
    .where(contains(search, 'name'))
    .orderBy(order)
    .orderBy('id');
  return readPage(customers, view);
}

export function countTests(tx: Sql, customerId: string): Promise<{ all: number; visible: number }> {
  return tx
    .selectFrom('tests')
    .select(({ fn }) => [
      fn.countAll<number>().as('all'),
      fn.countAll<number>().filterWhere('isVisible', '=', true).as('visible'),
    ])
    .where('customerId', '=', customerId)
    .executeTakeFirstOrThrow();
}

export function findContact(
  tx: Sql,
  customerId: string,
): Promise<{ department: string; name: string; email: string }> {
  return tx
    .selectFrom('customers')
    .select(['contactDepartment as department', 'contactName as name', 'contactEmail as email'])
    .where('id', '=', customerId)
    .executeTakeFirstOrThrow();
}
