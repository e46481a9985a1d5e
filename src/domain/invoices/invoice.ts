import { z } from 'zod';
import { sum } from '../arrays.ts';

// Money is in whole yen, and a tax rate in whole per cent. Dates are plain dates in Tokyo.

/** A line bills one ledger entry. Licences taken back get one line for each purchase that they came from. */
const line = z.object({
  entryId: z.number(),
  date: z.string(),
  code: z.string(),
  name: z.string(),
  quantity: z.number(),
  unitPrice: z.number(),
  amount: z.number(),
  taxRate: z.number(),
  /** The purchase that this line refunds. */
  refunds: z.object({ entryId: z.number(), date: z.string() }).nullable(),
});

const party = { name: z.string(), postcode: z.string(), address: z.string() };

/** The whole content of an invoice. Issuing stores it, and the screen, the PDF and the CSV read nothing else. */
export const invoiceContent = z.object({
  month: z.string(),
  issuedOn: z.string(),
  /** Null when there is nothing to pay. */
  dueOn: z.string().nullable(),
  issuer: z.object({ ...party, registrationNumber: z.string(), bankAccount: z.string(), note: z.string() }),
  recipient: z.object(party),
  lines: z.array(line),
  taxes: z.array(z.object({ taxRate: z.number(), subtotal: z.number(), tax: z.number() })),
  total: z.number(),
  /** Sittings that ended in the month, up to the issue. They are shown, not billed. */
  usage: z.array(z.object({ code: z.string(), name: z.string(), usedCount: z.number() })),
  /** The numbers of the void invoices that last billed these lines. */
  replaces: z.array(z.number()),
});

export const issuedInvoice = invoiceContent.extend({
  number: z.number(),
  voided: z.object({ on: z.string(), reason: z.string() }).nullable(),
});

export type Line = z.output<typeof line>;
export type InvoiceContent = z.output<typeof invoiceContent>;
export type IssuedInvoice = z.output<typeof issuedInvoice>;

/** A registration number is T and 13 digits, the first of which is a check digit, as in a corporate number. */
export function isRegistrationNumber(text: string): boolean {
  if (!/^T\d{13}$/.test(text)) return false;
  const [check, ...digits] = [...text.slice(1)].map(Number);
  const weighted = sum(digits.map((digit, index) => digit * (index % 2 === 0 ? 2 : 1)));
  return check === 9 - (weighted % 9);
}
