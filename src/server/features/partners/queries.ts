import { type Insertable, type Selectable, sql, type Updateable } from 'kysely';
import type { Page, Paging, Sort } from '../../../contract/paging.ts';
import type { PartnerSort } from '../../../contract/partners.ts';
import type { Usage } from '../../../domain/licences/counts.ts';
import { contains } from '../../platform/database/conditions.ts';
import { nameOrder, readPage, sortedBy } from '../../platform/database/paging.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

export function lockPartner(tx: Sql, id: string): Promise<Selectable<Tables['partners']> | undefined> {
  return tx.selectFrom('partners').selectAll().where('id', '=', id).forNoKeyUpdate().executeTakeFirst();
}

export async function updatePartner(
  tx: Sql,
  id: string,
  changes: Updateable<Tables['partners']>,
): Promise<void> {
  await tx.updateTable('partners').set(changes).where('id', '=', id).execute();
}

export function insertPartner(tx: Sql, partner: Insertable<Tables['partners']>): Promise<{ id: string }> {
  return tx.insertInto('partners').values(partner).returning('id').executeTakeFirstOrThrow();
}

export function pagePartners(
  tx: Sql,
  { search, ...view }: Paging & Sort<PartnerSort> & { search: string },
): Promise<Page<Usage & { id: string; name: string; purchasedCount: number }>> {
  const sum = (column: string) =>
    sql<number>`(select coalesce(sum(${sql.ref(column)}), 0) from licence_stock where partner_id = partners.id)`;
  const order = sortedBy(view, {
    createdAt: sql.ref('createdAt'),
    name: nameOrder('name'),
    purchasedCount: sum('purchased'),
    sellableCount: sql`${sum('purchased')} - ${sum('reserved')}`,
    reservedCount: sum('reserved'),
    finishedCount: sum('finished'),
    remainingCount: sql`${sum('reserved')} - ${sum('finished')}`,
  });
  const partners = tx
    .selectFrom('partners')
    .select([
      'id',
      'name',
      sum('purchased').as('purchasedCount'),
      sum('reserved').as('reservedCount'),
      sum('finished').as('finishedCount'),
    ])
    .where(contains(search, 'name'))
    .orderBy(order)
    .orderBy('id');
  return readPage(partners, view);
}
