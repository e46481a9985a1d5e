import { sql } from 'kysely';
import type { Issuer, PriceList, PriceSort } from '../../../contract/invoices.ts';
import type { Page, Paging, Sort } from '../../../contract/paging.ts';
import { contains } from '../../platform/database/conditions.ts';
import { nameOrder, readPage, sortedBy } from '../../platform/database/paging.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

export function readIssuer(tx: Sql): Promise<{ issuer: Issuer | null; version: number }> {
  return tx.selectFrom('invoiceIssuer').select(['details as issuer', 'version']).executeTakeFirstOrThrow();
}

/** Returns undefined when someone has changed the details since `version`. */
export function storeIssuer(
  tx: Sql,
  details: Issuer,
  version: number,
): Promise<{ version: number } | undefined> {
  return tx
    .updateTable('invoiceIssuer')
    .set({ details, version: sql`version + 1` })
    .where('version', '=', version)
    .returning('version')
    .executeTakeFirst();
}

export async function readPrices(tx: Sql, partnerId: string): Promise<PriceList['prices']> {
  const list = await tx
    .selectFrom('priceLists')
    .select('prices')
    .where('partnerId', '=', partnerId)
    .executeTakeFirst();
  return list?.prices ?? {};
}

export function pagePriceLists(
  tx: Sql,
  query: Paging & Sort<PriceSort> & { search: string },
): Promise<Page<PriceList>> {
  const lists = tx
    .selectFrom('partners')
    .leftJoin('priceLists', 'priceLists.partnerId', 'partners.id')
    .select([
      'id',
      'name',
      sql<PriceList['prices']>`coalesce(prices, '{}')`.as('prices'),
      sql<number>`coalesce(price_lists.version, 0)`.as('version'),
    ])
    .where(contains(query.search, 'name'))
    .orderBy(sortedBy(query, { createdAt: sql.ref('createdAt'), name: nameOrder('name') }))
    .orderBy('id');
  return readPage(lists, query);
}

/** Returns false when someone has changed the list since `version`. */
export async function storePrices(tx: Sql, list: Tables['priceLists']): Promise<boolean> {
  const stored = await tx
    .insertInto('priceLists')
    .values({ ...list, version: 1 })
    .onConflict((conflict) =>
      conflict
        .column('partnerId')
        .doUpdateSet({ prices: list.prices, version: sql`price_lists.version + 1` })
        .where('priceLists.version', '=', list.version),
    )
    .returning('version')
    .executeTakeFirst();
  return stored !== undefined;
}

/** Before prices change, fixes earlier purchases at the present prices or, unless `areKept`, lets them follow. */
export async function settleEarlierPrices(tx: Sql, partnerId: string, areKept: boolean): Promise<void> {
  await sql`
    insert into purchase_terms (entry_id, unit_price)
    select id, case when ${areKept} then (prices ->> code)::integer end
    from licence_entries join price_lists using (partner_id)
    where kind = 'purchase' and partner_id = ${partnerId}
    on conflict (entry_id) do update
    set unit_price = case when ${areKept} then coalesce(purchase_terms.unit_price, excluded.unit_price) end
  `.execute(tx);
}

/** Does for the tax rate what `settleEarlierPrices` does for prices, across every partner's purchases. */
export async function settleEarlierRates(tx: Sql, areKept: boolean): Promise<void> {
  await sql`
    insert into purchase_terms (entry_id, tax_rate)
    select id, case when ${areKept} then (details ->> 'taxRate')::integer end
    from licence_entries, invoice_issuer where kind = 'purchase'
    on conflict (entry_id) do update
    set tax_rate = case when ${areKept} then coalesce(purchase_terms.tax_rate, excluded.tax_rate) end
  `.execute(tx);
}
