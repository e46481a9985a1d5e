import { sql } from 'kysely';
import type { Actor } from '../../../domain/access/tenants.ts';
import { tokyoInstant } from '../../../domain/time/tokyo.ts';
import type { Sql } from '../../platform/database/tables.ts';

type Company = Pick<Actor, 'partnerId' | 'customerId'>;

export function sumUsageByMonth(
  tx: Sql,
  { partnerId, customerId }: Company,
  firstMonth: string,
): Promise<{ month: string; reservedCount: number; finishedCount: number }[]> {
  let query = tx
    .selectFrom('licenceMonths')
    .select([
      'month',
      sql<number>`sum(reserved)::bigint`.as('reservedCount'),
      sql<number>`sum(finished)::bigint`.as('finishedCount'),
    ])
    .where('month', '>=', firstMonth)
    .groupBy('month');
  // Row-level security would choose the same rows, but could use no index for it.
  if (customerId) query = query.where('customerId', '=', customerId);
  else if (partnerId) query = query.where('partnerId', '=', partnerId);
  return query.execute();
}

export function sumPurchasesByMonth(tx: Sql, firstMonth: string): Promise<{ month: string; sum: number }[]> {
  return tx
    .selectFrom('licenceEntries')
    .select([sql<string>`tokyo_month(created_at)`.as('month'), sql<number>`sum(quantity)`.as('sum')])
    .where(sql<boolean>`kind = 'purchase'`)
    .where('createdAt', '>=', tokyoInstant(`${firstMonth}-01`, '00:00'))
    .groupBy(sql`1`)
    .execute();
}

/** Adds up the invoices that are not void, by the month that they bill. */
export function sumInvoicesByMonth(tx: Sql, firstMonth: string): Promise<{ month: string; sum: number }[]> {
  return tx
    .selectFrom('invoices')
    .select(['month', sql<number>`sum((content ->> 'total')::bigint)::bigint`.as('sum')])
    .where('month', '>=', firstMonth)
    .where(sql<boolean>`not exists (select from invoice_voids where invoice_id = invoices.id)`)
    .groupBy('month')
    .execute();
}
