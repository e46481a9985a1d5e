import { z } from 'zod';
import { foldWidth } from '../domain/japanese/text.ts';
import { defineCalls } from './call.ts';
import { created, examineeIds } from './fields.ts';
import { chosenWeightId } from './weights.ts';

const cutoffMessage = '基準点は数値で入力してください。';
const reportName = z.string('レポートのキーか番号を文字列で指定してください。').max(70);

const listMessage = 'レポートは、キーか番号で1個から100個まで指定してください。';

const keyOrNumber = z.string().max(70, { error: listMessage, abort: true }).overwrite(foldWidth);

/** The reports for each person's PDF, by key or number: as a list, or as one text with commas between them. */
export const chosenReports = z
  .union([z.string(), z.array(z.union([z.string(), z.number()]))], listMessage)
  .transform((given) => [given].flat().join().split(/[,，]/))
  .transform((names) => names.map((name) => name.trim()).filter(Boolean))
  .pipe(z.array(keyOrNumber).min(1, listMessage).max(100, listMessage))
  .optional();

export const reportChoice = z.object({
  key: z.string(),
  number: z.number().nullable(),
  name: z.string(),
  description: z.string(),
  /** One file never holds reports for both readers. */
  reader: z.enum(['staff', 'examinee']),
});

const testReports = z.object({
  id: z.string(),
  name: z.string(),
  customerId: z.string(),
  parts: z.array(
    z.object({
      code: z.string(),
      name: z.string(),
      parallelTo: z.string().optional(),
      notForSelection: z.boolean(),
      reports: z.array(reportChoice),
    }),
  ),
  /** Every report on one person, in the order of printing. */
  items: z.array(reportChoice),
  /** The keys of the reports in a download that names none. */
  defaults: z.array(z.string()),
  /** The weight masters that the caller may give as `weightId`. */
  weights: z.array(z.object({ id: z.string(), name: z.string() })),
});

export type TestReports = z.output<typeof testReports>;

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
    /** The measure for the fairness report. It defaults to the part's fit, or else to its first scale. */
    measure: z.string().max(80).optional(),
    cutoff: z.number(cutoffMessage).min(-1e6, cutoffMessage).max(1e6, cutoffMessage).optional(),
  }),
  work: 'bulk',
} as const;

export const reportCalls = defineCalls({
  listTestReports: {
    summary: "The reports that can go into the PDF of a test's examinee, and the default ones",
    method: 'GET',
    path: '/tests/:id/reports',
    access: 'reports.read',
    audit: null,
    output: testReports,
  },
  downloadReport: {
    summary: "An examinee's PDF, with the given reports or else the test's default ones",
    method: 'GET',
    path: '/examinees/:id/report.pdf',
    access: 'reports.read',
    audit: 'report.downloaded',
    query: z.object({ reports: chosenReports, weightId: chosenWeightId }),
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
  getSampleThumbnail: {
    summary: "The first page of a report's sample, as a small WebP picture",
    method: 'GET',
    path: '/report-thumbnail.webp',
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
