import type { Reply } from '../../../contract/call.ts';
import type { Invoice, InvoiceSort, invoiceCalls, MonthRow, MonthSort } from '../../../contract/invoices.ts';
import type { Page, Paging, Sort } from '../../../contract/paging.ts';
import { Problem } from '../../../contract/problems.ts';
import { csvType } from '../../../documents/csv/write-csv.ts';
import { invoiceCsv } from '../../../documents/invoices/invoice-csv.ts';
import { sum } from '../../../domain/arrays.ts';
import type { InvoiceContent } from '../../../domain/invoices/invoice.ts';
import { formatInvoiceNumber } from '../../../domain/invoices/wording.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Download } from '../../platform/http/download.ts';
import type { Body, Query } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findPartner } from '../companies/queries.ts';
import { draftInvoice } from './draft.ts';
import {
  findInvoice,
  insertInvoice,
  insertVoid,
  listInvoices,
  listMonth,
  listUnbilledMonths,
  listUsage,
  lockInvoicing,
  type MonthEntry,
  pageInvoices,
  type StoredInvoice,
} from './queries.ts';

type Calls = typeof invoiceCalls;

export async function getInvoiceDraft(
  context: StaffContext,
  partnerId: string,
  month: string,
): Promise<Reply<Calls['getInvoiceDraft']>> {
  const { content, obstacles } = await context.transaction((tx) =>
    draftInvoice(tx, partnerId, month, context.now()),
  );
  return { content, obstacles: obstacles.map((problem) => problem.body) };
}

export function issueInvoice(
  context: StaffContext,
  partnerId: string,
  { month, total }: Body<Calls['issueInvoice']>,
): Promise<{ id: string }> {
  return context.transaction(async (tx) => {
    await lockInvoicing(tx);
    const createdAt = context.now();
    const { content, obstacles } = await draftInvoice(tx, partnerId, month, createdAt);
    if (!content) throw obstacles[0];
    if (content.total !== total) throw new Problem('invoice_draft_changed');

    const { id } = await insertInvoice(tx, { partnerId, content, createdAt });
    await context.audit(tx, { partnerId, targetId: id });
    return { id };
  });
}

function refundsFrom(invoice: StoredInvoice, other: StoredInvoice): boolean {
  if (other.voidedAt || other.id === invoice.id) return false;
  const entryIds = new Set(invoice.content.lines.map((line) => line.entryId));
  return other.content.lines.some(({ refunds }) => refunds && entryIds.has(refunds.entryId));
}

export function voidInvoice(context: StaffContext, id: string, reason: string): Promise<void> {
  return context.transaction(async (tx) => {
    await lockInvoicing(tx);
    const invoice = orNotFound(await findInvoice(tx, id));
    if (invoice.voidedAt) throw new Problem('invoice_already_void');

    // A refunded invoice cannot be voided, because its reissue may have a price that the refund no longer matches.
    const refund = (await listInvoices(tx, invoice.partnerId)).find((other) => refundsFrom(invoice, other));
    if (refund) throw new Problem('invoice_refunded', { number: refund.number });

    await insertVoid(tx, { invoiceId: id, reason, createdAt: context.now() });
    await context.audit(tx, { partnerId: invoice.partnerId, targetId: id });
  });
}

function toInvoice({ content, voidedAt, voidReason, ...ids }: StoredInvoice): Invoice {
  return { ...content, ...ids, voided: voidedAt && { on: tokyoDate(voidedAt), reason: voidReason ?? '' } };
}

export function listPartnerInvoices(
  context: StaffContext,
  partnerId: string,
  view: Paging & Sort<InvoiceSort>,
): Promise<Page<Invoice>> {
  return context.transaction(async (tx) => {
    orNotFound(await findPartner(tx, partnerId));
    const { items, total } = await pageInvoices(tx, partnerId, view);
    return { items: items.map(toInvoice), total };
  });
}

export async function getInvoice(context: StaffContext, id: string): Promise<Invoice> {
  return toInvoice(orNotFound(await context.transaction((tx) => findInvoice(tx, id))));
}

function readForDownload(context: StaffContext, id: string): Promise<Invoice> {
  return context.transaction(async (tx) => {
    const invoice = orNotFound(await findInvoice(tx, id));
    await context.audit(tx, { partnerId: invoice.partnerId, targetId: id });
    return toInvoice(invoice);
  });
}

function fileStem({ voided, number, month, recipient }: Invoice): string {
  return [voided ? '無効' : '請求書', formatInvoiceNumber(number), month, recipient.name].join('_');
}

export async function downloadInvoicePdf(context: StaffContext, id: string): Promise<Download> {
  const invoice = await readForDownload(context, id);
  const { bytes, warnings } = await context.threads.run('renderInvoice', invoice);
  if (warnings.length > 0)
    context.log.warn({ invoiceId: id }, 'An invoice has characters that no font covers');
  return { contentType: 'application/pdf', content: bytes, fileName: `${fileStem(invoice)}.pdf` };
}

export async function downloadInvoiceCsv(context: StaffContext, id: string): Promise<Download> {
  const invoice = await readForDownload(context, id);
  const content = Buffer.from(invoiceCsv(invoice));
  return { contentType: csvType, content, fileName: `${fileStem(invoice)}.csv` };
}

function figuresOf(content: InvoiceContent | null): Pick<MonthRow, 'billedCount' | 'total'> {
  if (!content) return { billedCount: null, total: null };
  return { billedCount: sum(content.lines.map((line) => line.quantity)), total: content.total };
}

async function readRow(
  tx: Sql,
  { invoiceId, ...partner }: MonthEntry,
  month: string,
  now: Date,
): Promise<MonthRow> {
  const usage = await listUsage(tx, partner.partnerId, month);
  const row = { ...partner, usedCount: sum(usage.map(({ usedCount }) => usedCount)) };

  if (invoiceId) {
    const { id, number, content, voidedAt } = orNotFound(await findInvoice(tx, invoiceId));
    return { ...row, ...figuresOf(content), id, number, state: voidedAt ? 'void' : 'issued' };
  }
  const { content } = await draftInvoice(tx, partner.partnerId, month, now);
  const state = content ? 'draft' : 'blocked';
  return { ...row, ...figuresOf(content), id: partner.partnerId, number: null, state };
}

const stateOrder: MonthRow['state'][] = ['blocked', 'draft', 'issued', 'void'];

/** Sorts rows by one of their figures. Rows without it come last in either order. */
function sortByFigure(
  rows: MonthRow[],
  key: Exclude<MonthSort, 'partnerName'>,
  direction: number,
): MonthRow[] {
  const figureOf = (row: MonthRow): number | null =>
    key === 'state' ? stateOrder.indexOf(row.state) : row[key];
  const rank = (row: MonthRow): number => direction * (figureOf(row) ?? direction * Number.MAX_SAFE_INTEGER);
  return rows.toSorted((first, second) => rank(first) - rank(second));
}

export async function listMonthInvoices(
  context: StaffContext,
  query: Query<Calls['listMonthInvoices']>,
): Promise<Reply<Calls['listMonthInvoices']>> {
  const { month, sort, order, page, pageSize } = query;
  const entries = await context.transaction((tx) => listMonth(tx, query));
  const onPage = <Row>(rows: Row[]): Row[] => rows.slice((page - 1) * pageSize, page * pageSize);

  // Each row is read in its own transaction, so that examinees' saves get the connection in between.
  async function readRows(wanted: MonthEntry[]): Promise<MonthRow[]> {
    const rows: MonthRow[] = [];
    for (const entry of wanted) {
      rows.push(await context.transaction((tx) => readRow(tx, entry, month, context.now())));
    }
    return rows;
  }

  // A draft's figures are not stored, so sorting by a figure reads every row of the month.
  const items =
    sort === 'partnerName'
      ? await readRows(onPage(order === 'desc' ? entries.toReversed() : entries))
      : onPage(sortByFigure(await readRows(entries), sort, order === 'desc' ? -1 : 1));
  return { items, total: entries.length, unbilledMonths: await context.transaction(listUnbilledMonths) };
}
