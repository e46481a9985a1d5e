import { z } from 'zod';
import { batchFailures, batchFormats, batchStates } from '../domain/reports/batches.ts';
import { defineCalls } from './call.ts';
import { examineeIds, searchWord } from './fields.ts';
import { pageOf, pagingFields, sortFields } from './paging.ts';
import { chosenReports } from './reports.ts';
import { chosenWeightId } from './weights.ts';

const batch = z.object({
  id: z.string(),
  format: z.enum(batchFormats),
  state: z.enum(batchStates),
  failure: z.enum(batchFailures).nullable(),
  /** The keys of the reports in each person's pages. */
  reports: z.array(z.string()),
  /** For a queued job, how many of its customer's jobs go first. With none, it waits only for a free worker. */
  jobsAhead: z.number(),
  done: z.number(),
  total: z.number(),
  requestedBy: z.string().nullable(),
  createdAt: z.string(),
  startedAt: z.string().nullable(),
  endedAt: z.string().nullable(),
  /** The finished file. Null until the job is done, and again once the file has expired. */
  file: z.object({ size: z.number(), expiresAt: z.string() }).nullable(),
  testId: z.string(),
  testName: z.string(),
  customerId: z.string(),
  customerName: z.string(),
  partnerName: z.string(),
});

export type Batch = z.output<typeof batch>;

export const batchSorts = [
  'createdAt',
  'state',
  'testName',
  'customerName',
  'format',
  'total',
  'endedAt',
] as const;

const listFields = { ...pagingFields, ...sortFields(batchSorts) };

export const batchCalls = defineCalls({
  requestBatch: {
    summary:
      "Have a test's reports made into one PDF or a ZIP, for all who have finished or for those chosen",
    method: 'POST',
    path: '/tests/:id/report-batches',
    access: 'reports.export',
    audit: 'reportBatch.requested',
    body: z.object({
      format: z.enum(batchFormats, '出力形式は pdf か zip を指定してください。'),
      examineeIds: examineeIds.optional(),
      reports: chosenReports,
      weightId: chosenWeightId,
    }),
    output: z.object({ id: z.string(), total: z.number() }),
    status: 202,
  },
  listBatches: {
    summary: "A test's bulk jobs, by default newest first",
    method: 'GET',
    path: '/tests/:id/report-batches',
    access: 'reports.export',
    audit: null,
    query: z.object(listFields),
    output: pageOf(batch),
  },
  listAllBatches: {
    summary: "Every company's bulk jobs, by default newest first",
    method: 'GET',
    path: '/report-batches',
    access: 'logs.read',
    audit: null,
    query: z.object({ ...listFields, search: searchWord, state: z.enum(batchStates).optional() }),
    output: pageOf(batch),
  },
  getBatch: {
    summary: "A bulk job's progress",
    method: 'GET',
    path: '/report-batches/:id',
    access: 'reports.export',
    audit: null,
    output: batch,
  },
  cancelBatch: {
    summary: 'Stop a bulk job. It ends as failed, with the failure `cancelled`',
    method: 'POST',
    path: '/report-batches/:id/cancel',
    access: 'reports.export',
    audit: 'reportBatch.cancelled',
  },
  downloadBatch: {
    summary: "A bulk job's file",
    method: 'GET',
    path: '/report-batches/:id/file',
    access: 'reports.export',
    audit: 'report.downloaded',
    output: 'file',
    work: 'light',
  },
});
