import { z } from 'zod';
import { defineCalls } from './call.ts';
import { examineeIds } from './fields.ts';
import { chosenWeightId } from './weights.ts';

const cutoffMessage = '基準点は数値で入力してください。';
const reportName = z.string('レポートのキーか番号を文字列で指定してください。').max(70);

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
    summary: "A group report on one of a test's parts, for all who have finished or for those chosen",
    method: 'POST',
    path: '/tests/:id/group-report.pdf',
    access: 'groupReports.read',
    audit: 'report.downloaded',
    body: z.object({
      report: reportName,
      /** The first part unless given. */
      code: z.string().max(20).optional(),
      examineeIds: examineeIds.optional(),
      weightId: chosenWeightId,
      /** For the fairness check. The part's first cutoff measure unless given. */
      measure: z.string().max(80).optional(),
      cutoff: z.number(cutoffMessage).min(-1e6, cutoffMessage).max(1e6, cutoffMessage).optional(),
    }),
    output: 'file',
    work: 'bulk',
  },
  listCutoffMeasures: {
    summary: 'The scores of a test that the fairness report can set a cutoff on',
    method: 'GET',
    path: '/tests/:id/cutoff-measures',
    access: 'groupReports.read',
    audit: null,
    query: z.object({ weightId: chosenWeightId }),
    output: z.object({ items: z.array(z.object({ code: z.string(), key: z.string(), label: z.string() })) }),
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
