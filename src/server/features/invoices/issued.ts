import type { Invoice } from '../../../contract/invoices.ts';
import type { Page, Paging } from '../../../contract/paging.ts';
import { csvType } from '../../../documents/csv/write-csv.ts';
import { invoiceCsv } from '../../../documents/invoices/invoice-csv.ts';
import { formatInvoiceNumber } from '../../../domain/invoices/wording.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Download } from '../../platform/http/download.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findPartner } from '../companies/queries.ts';
import { findInvoice, pageInvoices, type StoredInvoice } from './queries.ts';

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

function takeInvoice(context: StaffContext, id: string): Promise<Invoice> {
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
  const invoice = await takeInvoice(context, id);
  const { bytes, warnings } = await context.threads.run('renderInvoice', invoice);
  if (warnings.length > 0)
    context.log.warn({ invoiceId: id }, 'An invoice has characters that no font covers');
  return { contentType: 'application/pdf', content: bytes, fileName: `${fileStem(invoice)}.pdf` };
}

export async function downloadInvoiceCsv(context: StaffContext, id: string): Promise<Download> {
  const invoice = await takeInvoice(context, id);
  return {
    contentType: csvType,
    content: Buffer.from(invoiceCsv(invoice)),
    fileName: `${fileStem(invoice)}.csv`,
  };
}
