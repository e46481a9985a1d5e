import { z } from 'zod';
import { entryKinds, entryReasons } from '../domain/licences/entries.ts';
import { defineCalls } from './call.ts';
import { dateRangeFields } from './date-filters.ts';
import { foldedText, recordId, searchWord, wholeNumber } from './fields.ts';
import { pageOf, pagingFields, sortFields, timeOrderFields } from './paging.ts';

export const maxLicences = 10_000_000;

export const instrumentCode = foldedText('検査種別', 20);

export const usageCounts = {
  reservedCount: z.number(),
  finishedCount: z.number(),
  remainingCount: z.number(),
};

export const stockCounts = { purchasedCount: z.number(), sellableCount: z.number(), ...usageCounts };

const stock = z.object({ items: z.array(z.object({ code: z.string(), name: z.string(), ...stockCounts })) });

export type Stock = z.output<typeof stock>;

/** A range of dates in Tokyo, with both ends included. An end that is left out is open. */
const period = z.object(dateRangeFields).refine(({ from, to }) => !from || !to || from <= to, {
  path: ['to'],
  error: '終了日は開始日以降の日付にしてください。',
});

const ledgerFilter = period.safeExtend({
  search: searchWord,
  code: instrumentCode.optional(),
  /** Without `kind`, the ledger shows purchases and reservations only, because every sitting adds a use. */
  kind: z.enum([...entryKinds, 'all']).optional(),
});

export type LedgerFilter = z.output<typeof ledgerFilter>;

const ledgerEntry = z.object({
  id: z.string(),
  createdAt: z.string(),
  kind: z.enum(entryKinds),
  reason: z.enum(entryReasons),
  code: z.string(),
  quantity: z.number(),
  partnerId: z.string(),
  partnerName: z.string(),
  customerName: z.string().nullable(),
  testName: z.string().nullable(),
  /** Null for a use, which no member of staff causes. */
  accountName: z.string().nullable(),
});

export type LedgerEntry = z.output<typeof ledgerEntry>;

const executionFilter = period.safeExtend({
  customerId: recordId('顧客を一覧から選択してください。').optional(),
});

const executionCounts = { finishedInPeriod: z.number(), finishedToDate: z.number() };

const executionRow = z.object({
  id: z.string(),
  testName: z.string(),
  customerName: z.string(),
  code: z.string(),
  ...executionCounts,
});

export type ExecutionRow = z.output<typeof executionRow>;

export const executionSorts = [
  'createdAt',
  'testName',
  'customerName',
  'code',
  'finishedInPeriod',
  'finishedToDate',
] as const;
export type ExecutionSort = (typeof executionSorts)[number];

export const licenceCalls = defineCalls({
  getStock: {
    summary: "A partner's licence counts, for each instrument",
    method: 'GET',
    path: '/partners/:id/licences',
    access: 'licences.read',
    audit: null,
    output: stock,
  },
  countRunningSittings: {
    summary: "How many sittings of a partner's tests have started and not ended, for each instrument",
    method: 'GET',
    path: '/partners/:id/running-sittings',
    access: 'licences.read',
    audit: null,
    output: z.object({ items: z.array(z.object({ code: z.string(), count: z.number() })) }),
  },
  purchaseLicences: {
    summary: 'Record a purchase, or with a negative quantity take back licences that are not reserved',
    method: 'POST',
    path: '/partners/:id/licences',
    access: 'partners.manage',
    audit: 'licences.purchased',
    body: z.object({
      code: instrumentCode,
      quantity: wholeNumber('ライセンス数', { min: -maxLicences, max: maxLicences }).refine(
        (quantity) => quantity !== 0,
        'ライセンス数は0以外で入力してください。',
      ),
    }),
    output: stock,
    status: 201,
  },
  listLedger: {
    summary: 'The ledger, newest first',
    method: 'GET',
    path: '/licence-entries',
    access: 'partners.manage',
    audit: null,
    query: ledgerFilter.safeExtend({ ...pagingFields, ...timeOrderFields }),
    output: pageOf(ledgerEntry),
  },
  downloadLedgerCsv: {
    summary: 'The ledger as CSV',
    method: 'GET',
    path: '/licence-entries.csv',
    access: 'partners.manage',
    audit: 'ledger.exported',
    query: ledgerFilter,
    output: 'file',
    work: 'bulk',
  },
  listExecutionCounts: {
    summary: 'For each test and instrument, the sittings that ended within a period and up to its end',
    method: 'GET',
    path: '/partners/:id/execution-counts',
    access: 'licences.read',
    audit: null,
    query: executionFilter.safeExtend({ ...pagingFields, ...sortFields(executionSorts) }),
    output: pageOf(executionRow).extend({ sums: z.object(executionCounts) }),
  },
  downloadExecutionCounts: {
    summary: 'The execution counts as an Excel workbook',
    method: 'GET',
    path: '/partners/:id/execution-counts.xlsx',
    access: 'licences.read',
    audit: 'executionCounts.exported',
    query: executionFilter,
    output: 'file',
    work: 'bulk',
  },
  listCustomerNames: {
    summary: "All of a partner's customers, to choose one for the execution counts",
    method: 'GET',
    path: '/partners/:id/customer-names',
    access: 'licences.read',
    audit: null,
    output: z.object({ items: z.array(z.object({ id: z.string(), name: z.string() })) }),
  },
});
