import type { Reply } from '../../../contract/call.ts';
import type { invoiceCalls, MonthRow } from '../../../contract/invoices.ts';
import type { InvoiceContent } from '../../../domain/invoices/invoice.ts';
import { sum } from '../../../domain/scoring/vectors.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Query } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { draftInvoice } from './draft.ts';
import { findInvoice, listUnbilledMonths, listUsage, type MonthEntry, pageMonth } from './queries.ts';

type Call = typeof invoiceCalls.listMonthInvoices;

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
  return {
    ...row,
    ...figuresOf(content),
    id: partner.partnerId,
    number: null,
    state: content ? 'draft' : 'blocked',
  };
}

export async function listMonthInvoices(context: StaffContext, query: Query<Call>): Promise<Reply<Call>> {
  const page = await context.transaction((tx) => pageMonth(tx, query));

  // One transaction for each row, so that examinees' saves get the connection in between.
  const items: MonthRow[] = [];
  for (const entry of page.items) {
    items.push(await context.transaction((tx) => readRow(tx, entry, query.month, context.now())));
  }
  return { items, total: page.total, unbilledMonths: await context.transaction(listUnbilledMonths) };
}
