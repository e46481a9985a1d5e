import type { Reply } from '../../../contract/call.ts';
import type { Invoice, invoiceCalls, MonthRow } from '../../../contract/invoices.ts';
import type { Page, Paging } from '../../../contract/paging.ts';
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
  listUnbilledMonths,
  listUsage,
  lockInvoicing,
  type MonthEntry,
  pageInvoices,
  pageMonth,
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
  paging: Paging,
): Promise<Page<Invoice>> {
  return context.transaction(async (tx) => {
    orNotFound(await findPartner(tx, partnerId));
    const { items, total } = await pageInvoices(tx, partnerId, paging);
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

export async function listMonthInvoices(
  context: StaffContext,
  query: Query<Calls['listMonthInvoices']>,
): Promise<Reply<Calls['listMonthInvoices']>> {
  const page = await context.transaction((tx) => pageMonth(tx, query));

  // Each row is read in its own transaction, so that examinees' saves get the connection in between.
  const items: MonthRow[] = [];
  for (const entry of page.items) {
    items.push(await context.transaction((tx) => readRow(tx, entry, query.month, context.now())));
  }
  return { items, total: page.total, unbilledMonths: await context.transaction(listUnbilledMonths) };
}
