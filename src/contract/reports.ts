import { z } from 'zod';
import { defineCalls } from './call.ts';
import { created, examineeIds } from './fields.ts';
import { chosenWeightId } from './weights.ts';

const cutoffMessage = '基準点は数値で入力してください。';
const reportName = z.string('レポートのキーか番号を文字列で指定してください。').max(70);

export const groupReportLifeMinutes = 10;

const groupReport = {
  method: 'POST',
  access: 'groupReports.read',
  audit: 'report.downloaded',
  body: z.object({
    report: reportName,
    /** The part's instrument code. It defaults to the first part. */
    code: z.string().max(20).optional(),
    examineeIds: examineeIds.optional(),
    weightId: chosenWeightId,
    /** The measure for the fairness report. It defaults to the part's first cutoff measure. */
    measure: z.string().max(80).optional(),
    cutoff: z.number(cutoffMessage).min(-1e6, cutoffMessage).max(1e6, cutoffMessage).optional(),
  }),
  work: 'bulk',
} as const;

export const reportCalls = defineCalls({
  downloadReport: {
    summary: "An examinee's PDF, with the test's chosen reports",
    method: 'GET',
    path: '/examinees/:id/report.pdf',
    access: 'reports.read',
    audit: 'report.downloaded',
    query: z.object({ weightId: chosenWeightId }),
    output: 'file',
  },
  downloadSample: {
    summary: 'A report filled with invented people. `key` is its key or its number',
    method: 'GET',
    path: '/report-sample.pdf',
    access: 'session.use',
    audit: null,
    query: z.object({ key: reportName }),
    output: 'file',
  },
  downloadGroupReport: {
    ...groupReport,
    summary: "A group report on one of a test's parts, for all who have a score on it or for those chosen",
    path: '/tests/:id/group-report.pdf',
    output: 'file',
  },
  makeGroupReport: {
    ...groupReport,
    summary: `The same, kept for ${groupReportLifeMinutes} minutes at an address that a browser can save`,
    path: '/tests/:id/group-reports',
    output: created,
    status: 201,
  },
  fetchGroupReport: {
    summary: 'A group report that was just made',
    method: 'GET',
    path: '/group-reports/:id/file',
    access: 'groupReports.read',
    audit: 'groupReport.fetched',
    output: 'file',
    work: 'light',
  },
  listCutoffMeasures: {
    summary: 'The scores of a test that the fairness report can set a cutoff on',
    method: 'GET',
    path: '/tests/:id/cutoff-measures',
    access: 'groupReports.read',
    audit: null,
    query: z.object({ weightId: chosenWeightId }),
    output: z.object({
      items: z.array(
        z.object({ code: z.string(), key: z.string(), label: z.string(), defaultCutoff: z.number() }),
      ),
    }),
  },
  downloadRawData: {
    summary: "An instrument's answers and scores under pseudonyms, from those who consented to research",
    method: 'GET',
    path: '/instruments/:code/raw-data.csv',
    access: 'rawData.export',
    audit: 'rawData.exported',
    output: 'file',
    work: 'bulk',
  },
});
