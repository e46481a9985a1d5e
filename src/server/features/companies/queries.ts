import type { Selectable } from 'kysely';
import type { Sql, Tables } from '../../platform/database/tables.ts';

export type Partner = Selectable<Tables['partners']>;

export function findPartner(tx: Sql, id: string): Promise<Partner | undefined> {
  return tx.selectFrom('partners').selectAll().where('id', '=', id).executeTakeFirst();
}

export type Customer = Selectable<Tables['customers']> & { partnerName: string };

export function findCustomer(tx: Sql, id: string): Promise<Customer | undefined> {
  return tx
    .selectFrom('customers')
    .innerJoin('partners', 'partners.id', 'customers.partnerId')
    .selectAll('customers')
    .select('partners.name as partnerName')
    .where('customers.id', '=', id)
    .executeTakeFirst();
}

/** Locks a customer. Many transactions can hold the `rely` lock at once, and an edit or deletion waits for them all. */
export function lockCustomer(
  tx: Sql,
  id: string,
  purpose: 'rely' | 'edit' | 'delete',
): Promise<Selectable<Tables['customers']> | undefined> {
  const customer = tx.selectFrom('customers').selectAll().where('id', '=', id);
  const locked = { rely: customer.forShare(), edit: customer.forNoKeyUpdate(), delete: customer.forUpdate() };
  return locked[purpose].executeTakeFirst();
}
