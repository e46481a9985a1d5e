import { Problem } from '../../../contract/problems.ts';
import type { InvoiceContent, Line } from '../../../domain/invoices/invoice.ts';
import { lastDayOf, monthAfter, monthOf } from '../../../domain/invoices/months.ts';
import { type Obstacle, priceLines, totalsOf } from '../../../domain/invoices/price-lines.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findPartner } from '../companies/queries.ts';
import { listInvoices, listPurchases, listUsage, type StoredInvoice } from './queries.ts';
import { readIssuer, readPrices } from './terms-queries.ts';

/** A draft has content exactly when it has no obstacles. */
interface Draft {
  content: InvoiceContent | null;
  obstacles: Problem[];
}

function toProblems(obstacles: Obstacle[]): Problem[] {
  const problems = obstacles.map((obstacle) =>
    obstacle.kind === 'noPrice'
      ? new Problem('price_missing', { instrument: obstacle.code })
      : new Problem('purchase_not_invoiced', { month: obstacle.month }),
  );
  return [...new Map(problems.map((problem) => [problem.message, problem])).values()];
}

function replacedNumbers(lines: Line[], newestFirst: StoredInvoice[]): number[] {
  const numbers = lines.flatMap(({ entryId }) => {
    const last = newestFirst.find(({ content }) => content.lines.some((line) => line.entryId === entryId));
    return last ? [last.number] : [];
  });
  return [...new Set(numbers)];
}

/** The invoice that issuing would store now. */
export async function draftInvoice(tx: Sql, partnerId: string, month: string, now: Date): Promise<Draft> {
  const partner = orNotFound(await findPartner(tx, partnerId));
  const { issuer } = await readIssuer(tx);
  const invoices = await listInvoices(tx, partnerId);
  const priced = priceLines(month, {
    purchases: await listPurchases(tx, partnerId),
    billed: invoices.flatMap(({ content, voidedAt }) => (voidedAt ? [] : content.lines)),
    prices: await readPrices(tx, partnerId),
    // Without an issuer the lines are only priced to find what else is missing.
    taxRate: issuer?.taxRate ?? 0,
  });

  const { lines } = priced;
  const obstacles = toProblems(priced.obstacles);
  if (lines.length + obstacles.length === 0) obstacles.push(new Problem('nothing_to_invoice'));
  if (!issuer) obstacles.push(new Problem('issuer_missing'));
  if (!issuer || obstacles.length > 0) return { content: null, obstacles };

  const { taxRate, dueMonths, ...printedIssuer } = issuer;
  const { name, postcode, prefecture, address1, address2 } = partner;
  const totals = totalsOf(lines);
  const issuedOn = tokyoDate(now);
  const content = {
    month,
    issuedOn,
    dueOn: totals.total > 0 ? lastDayOf(monthAfter(monthOf(issuedOn), dueMonths)) : null,
    issuer: printedIssuer,
    recipient: { name, postcode, address: `${prefecture}${address1} ${address2}`.trim() },
    lines,
    ...totals,
    usage: await listUsage(tx, partnerId, month),
    replaces: replacedNumbers(lines, invoices),
  };
  return { content, obstacles };
}
