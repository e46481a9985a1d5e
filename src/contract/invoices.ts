import { z } from 'zod';
import { invoiceContent, isRegistrationNumber, issuedInvoice } from '../domain/invoices/invoice.ts';
import { formatCount } from '../domain/japanese/counts.ts';
import { defineCalls } from './call.ts';
import { postcode } from './companies.ts';
import {
  created,
  flag,
  foldedText,
  longText,
  requiredLongText,
  requiredText,
  searchWord,
  version,
} from './fields.ts';
import { instrumentCode } from './licences.ts';
import { pageOf, pagingFields, sortFields } from './paging.ts';

const invoiceMonth = z
  .string('対象月は必須です。')
  .regex(/^2\d{3}-(0[1-9]|1[0-2])$/, '対象月は 2026-12 の形式で指定してください。');

function upTo(label: string, max: number): z.ZodNumber {
  const message = `${label}は0から${formatCount(max)}までの整数で入力してください。`;
  return z.int(message).min(0, message).max(max, message);
}

const separators = /[\s\-ー−‐]/g;

const issuer = z.object({
  name: requiredText('名称', 100),
  postcode,
  address: requiredText('住所', 200),
  registrationNumber: foldedText('登録番号', 30)
    .transform((typed) => typed.replace(separators, '').toUpperCase())
    .pipe(
      z
        .string()
        .regex(/^T\d{13}$/, { error: '登録番号は T と13桁の数字で入力してください。', abort: true })
        .refine(isRegistrationNumber, '登録番号の検査用数字が合いません。登録通知書と見比べてください。'),
    ),
  bankAccount: requiredLongText('振込先', 300),
  /** Payment is due at the end of the month that is this many after the month of issue. */
  dueMonths: upTo('支払期限の月数', 3),
  taxRate: upTo('消費税率', 99),
  note: longText('備考', 300).default(''),
});

export type Issuer = z.output<typeof issuer>;

const prices = z.record(instrumentCode, upTo('単価', 1_000_000));

const priceList = z.object({ id: z.string(), name: z.string(), prices, version });

export type PriceList = z.output<typeof priceList>;

const monthRow = z.object({
  /** The invoice's id, or for a draft the partner's id. */
  id: z.string(),
  partnerId: z.string(),
  partnerName: z.string(),
  state: z.enum(['blocked', 'draft', 'issued', 'void']),
  number: z.number().nullable(),
  /** The licences that this invoice bills, less those that it refunds. Null, like the total, while blocked. */
  billedCount: z.number().nullable(),
  total: z.number().nullable(),
  /** The partner's sittings that ended in the month. */
  usedCount: z.number(),
});

export type MonthRow = z.output<typeof monthRow>;

const invoice = issuedInvoice.extend({ id: z.string(), partnerId: z.string() });

export type Invoice = z.output<typeof invoice>;

/** With false, the purchases made so far keep the price or the tax rate that they have. */
const appliesToUnbilled = flag('appliesToUnbilled').optional();

export const priceSorts = ['createdAt', 'name'] as const;
export type PriceSort = (typeof priceSorts)[number];

export const monthSorts = ['partnerName', 'state', 'number', 'billedCount', 'total', 'usedCount'] as const;
export type MonthSort = (typeof monthSorts)[number];

export const invoiceSorts = ['createdAt', 'state', 'month', 'issuedOn', 'dueOn', 'total'] as const;
export type InvoiceSort = (typeof invoiceSorts)[number];

export const invoiceCalls = defineCalls({
  getIssuer: {
    summary: "The issuer's details, which are null at version 0",
    method: 'GET',
    path: '/invoice-issuer',
    access: 'invoices.manage',
    audit: null,
    output: z.object({ issuer: issuer.nullable(), version }),
  },
  saveIssuer: {
    summary: "Set the issuer's details for invoices to come",
    method: 'PUT',
    path: '/invoice-issuer',
    access: 'invoices.manage',
    audit: 'invoiceIssuer.updated',
    body: issuer.extend({ version, appliesToUnbilled }),
    output: z.object({ version }),
  },
  listPrices: {
    summary: "Partners with their unit prices, in yen before tax, by instrument's code",
    method: 'GET',
    path: '/unit-prices',
    access: 'invoices.manage',
    audit: null,
    query: z.object({ ...pagingFields, ...sortFields(priceSorts), search: searchWord }),
    output: pageOf(priceList),
  },
  savePrices: {
    summary: "Replace a partner's unit prices, for all that is not invoiced yet or only for later purchases",
    method: 'PUT',
    path: '/partners/:id/unit-prices',
    access: 'invoices.manage',
    audit: 'unitPrices.updated',
    body: z.object({ prices, version, appliesToUnbilled }),
  },
  listMonthInvoices: {
    summary: "A month's drafts and invoices, and the months that still have something to bill",
    method: 'GET',
    path: '/invoices',
    access: 'invoices.manage',
    audit: null,
    query: z.object({ ...pagingFields, ...sortFields(monthSorts), month: invoiceMonth, search: searchWord }),
    output: pageOf(monthRow).extend({ unbilledMonths: z.array(z.string()) }),
  },
  getInvoiceDraft: {
    summary: 'What issuing would bill now, or why it would be refused',
    method: 'GET',
    path: '/partners/:id/invoice-draft',
    access: 'invoices.manage',
    audit: null,
    query: z.object({ month: invoiceMonth }),
    output: z.object({
      content: invoiceContent.nullable(),
      obstacles: z.array(z.object({ code: z.string(), detail: z.string() })),
    }),
  },
  issueInvoice: {
    summary: "Bill a month's purchases that no invoice bills yet",
    method: 'POST',
    path: '/partners/:id/invoices',
    access: 'invoices.manage',
    audit: 'invoice.issued',
    body: z.object({ month: invoiceMonth, total: z.int('total には、下書きの total を指定してください。') }),
    output: created,
    status: 201,
  },
  voidInvoice: {
    summary: 'Void an invoice. It is kept, and its purchases can be billed again',
    method: 'POST',
    path: '/invoices/:id/void',
    access: 'invoices.manage',
    audit: 'invoice.voided',
    body: z.object({ reason: requiredText('理由', 200) }),
  },
  listPartnerInvoices: {
    summary: "A partner's issued invoices, newest first",
    method: 'GET',
    path: '/partners/:id/invoices',
    access: 'invoices.read',
    audit: null,
    query: z.object({ ...pagingFields, ...sortFields(invoiceSorts) }),
    output: pageOf(invoice),
  },
  getInvoice: {
    summary: 'An issued invoice',
    method: 'GET',
    path: '/invoices/:id',
    access: 'invoices.read',
    audit: null,
    output: invoice,
  },
  downloadInvoicePdf: {
    summary: 'An issued invoice as a PDF',
    method: 'GET',
    path: '/invoices/:id/invoice.pdf',
    access: 'invoices.read',
    audit: 'invoice.downloaded',
    output: 'file',
  },
  downloadInvoiceCsv: {
    summary: "An issued invoice's lines and tax as CSV",
    method: 'GET',
    path: '/invoices/:id/invoice.csv',
    access: 'invoices.read',
    audit: 'invoice.exported',
    output: 'file',
  },
});
