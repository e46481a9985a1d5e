import { type Insertable, type RawBuilder, sql } from 'kysely';
import type { InvoiceSort } from '../../../contract/invoices.ts';
import type { Page, Paging, Sort } from '../../../contract/paging.ts';
import type { InvoiceContent } from '../../../domain/invoices/invoice.ts';
import { monthAfter } from '../../../domain/invoices/months.ts';
import type { Purchase } from '../../../domain/invoices/price-lines.ts';
import { tokyoDate, tokyoInstant } from '../../../domain/time/tokyo.ts';
import { contains } from '../../platform/database/conditions.ts';
import { nameOrder, readPage, sortedBy } from '../../platform/database/paging.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

export interface StoredInvoice {
  id: string;
  number: number;
  partnerId: string;
  content: InvoiceContent;
  voidedAt: Date | null;
  voidReason: string | null;
}

const isUnbilledPurchase = sql<boolean>`
  kind = 'purchase' and not exists (select from billed_entries where entry_id = licence_entries.id)`;

const instrumentName = sql<string>`(
  select pack ->> 'name' from instruments where code = licence_entries.code order by version desc limit 1
)`;

function enteredIn(month: string): RawBuilder<boolean> {
  const start = tokyoInstant(`${month}-01`, '00:00');
  const end = tokyoInstant(`${monthAfter(month, 1)}-01`, '00:00');
  return sql`licence_entries.created_at >= ${start} and licence_entries.created_at < ${end}`;
}

function selectInvoices(tx: Sql) {
  return tx
    .selectFrom('invoices')
    .leftJoin('invoiceVoids', 'invoiceVoids.invoiceId', 'invoices.id')
    .select(['id', 'number', 'partnerId', 'content'])
    .select(['invoiceVoids.createdAt as voidedAt', 'reason as voidReason']);
}

/** Until the transaction ends, nobody else issues or voids an invoice, or changes its terms. */
export async function lockInvoicing(tx: Sql): Promise<void> {
  await tx.selectFrom('invoiceIssuer').select('version').forUpdate().execute();
}

export function findInvoice(tx: Sql, id: string): Promise<StoredInvoice | undefined> {
  return selectInvoices(tx).where('id', '=', id).executeTakeFirst();
}

/** Lists a partner's invoices, newest first. */
export function listInvoices(tx: Sql, partnerId: string): Promise<StoredInvoice[]> {
  return selectInvoices(tx).where('partnerId', '=', partnerId).orderBy('number', 'desc').execute();
}

const orders = {
  // Numbers are given in the order of issue.
  createdAt: sql`number`,
  state: sql`invoice_voids.created_at is not null`,
  month: sql`month`,
  issuedOn: sql`content ->> 'issuedOn'`,
  dueOn: sql`case when invoice_voids.created_at is null then content ->> 'dueOn' end`,
  total: sql`(content ->> 'total')::numeric`,
};

export function pageInvoices(
  tx: Sql,
  partnerId: string,
  view: Paging & Sort<InvoiceSort>,
): Promise<Page<StoredInvoice>> {
  const invoices = selectInvoices(tx)
    .where('partnerId', '=', partnerId)
    .orderBy(sql`${sortedBy(view, orders)} nulls last`)
    .orderBy('number', 'desc');
  return readPage(invoices, view);
}

export function insertInvoice(
  tx: Sql,
  invoice: Omit<Insertable<Tables['invoices']>, 'number'>,
): Promise<{ id: string }> {
  return tx
    .insertInto('invoices')
    .values({ ...invoice, number: sql`(select coalesce(max(number), 0) + 1 from invoices)` })
    .returning('id')
    .executeTakeFirstOrThrow();
}

export async function insertVoid(tx: Sql, voiding: Tables['invoiceVoids']): Promise<void> {
  await tx.insertInto('invoiceVoids').values(voiding).execute();
}

export async function listPurchases(tx: Sql, partnerId: string): Promise<Purchase[]> {
  const entries = await tx
    .selectFrom('licenceEntries')
    .leftJoin('purchaseTerms', 'purchaseTerms.entryId', 'licenceEntries.id')
    .select(['id as entryId', 'createdAt', 'code', instrumentName.as('name')])
    .select(['quantity', 'unitPrice', 'taxRate'])
    .where('partnerId', '=', partnerId)
    .where('kind', '=', 'purchase')
    .orderBy('id')
    .execute();
  return entries.map(({ createdAt, ...entry }) => ({ ...entry, date: tokyoDate(createdAt) }));
}

export function listUsage(tx: Sql, partnerId: string, month: string): Promise<InvoiceContent['usage']> {
  return tx
    .selectFrom('licenceEntries')
    .select(['code', instrumentName.as('name'), sql<number>`count(*)`.as('usedCount')])
    .where('partnerId', '=', partnerId)
    .where('kind', '=', 'use')
    .where(enteredIn(month))
    .groupBy('code')
    .orderBy('code')
    .execute();
}

export async function listUnbilledMonths(tx: Sql): Promise<string[]> {
  const rows = await tx
    .selectFrom('licenceEntries')
    .select(sql<string>`tokyo_month(created_at)`.as('month'))
    .distinct()
    .where(isUnbilledPurchase)
    .orderBy('month')
    .execute();
  return rows.map(({ month }) => month);
}

export interface MonthEntry {
  partnerId: string;
  partnerName: string;
  /** Null for a draft. */
  invoiceId: string | null;
}

/** The month's invoices, and a draft for each partner that has something unbilled in it, by the partner's name. */
export function listMonth(tx: Sql, query: { month: string; search: string }): Promise<MonthEntry[]> {
  const documents = sql<Omit<MonthEntry, 'partnerName'> & { number: number | null }>`(
    select partner_id, id as invoice_id, number from invoices where month = ${query.month}
    union
    select partner_id, null, null from licence_entries where ${isUnbilledPurchase} and ${enteredIn(query.month)}
  )`;
  return tx
    .selectFrom(documents.as('documents'))
    .innerJoin('partners', 'partners.id', 'documents.partnerId')
    .select(['partnerId', 'name as partnerName', 'invoiceId'])
    .where(contains(query.search, 'name'))
    .orderBy(nameOrder('name'))
    .orderBy('partnerId')
    .orderBy('number', 'desc')
    .execute();
}
