import type { Reply } from '../../../contract/call.ts';
import type { invoiceCalls } from '../../../contract/invoices.ts';
import { Problem } from '../../../contract/problems.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Body } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { draftInvoice } from './draft.ts';
import {
  findInvoice,
  insertInvoice,
  insertVoid,
  listInvoices,
  lockInvoicing,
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

    // A reissue may have another price, which a refund that stands would no longer match.
    const refund = (await listInvoices(tx, invoice.partnerId)).find((other) => refundsFrom(invoice, other));
    if (refund) throw new Problem('invoice_refunded', { number: refund.number });

    await insertVoid(tx, { invoiceId: id, reason, createdAt: context.now() });
    await context.audit(tx, { partnerId: invoice.partnerId, targetId: id });
  });
}
