import { z } from 'zod';
import { defineCalls } from './call.ts';
import { examineeFilterFields } from './examinees.ts';
import { instrumentCode } from './licences.ts';
import { pageOf, pagingFields } from './paging.ts';
import { chosenWeightId } from './weights.ts';

const csvLayouts = ['results', 'examinees'] as const;
export type CsvLayout = (typeof csvLayouts)[number];

const csvEncodings = ['utf8', 'cp932'] as const;
const exportScopes = ['all', 'finished'] as const;

const scope = z.enum(exportScopes, '対象は all か finished で指定してください。').default('all');

/** Who is in a file: everyone or the finished, narrowed by the examinee list's filters. */
const population = z.object({ scope, ...examineeFilterFields });

export type ExportPopulation = z.output<typeof population>;

const csvOptions = population.extend({
  encoding: z.enum(csvEncodings, '文字コードは utf8 か cp932 で指定してください。').default('utf8'),
  /** What to do about a character that CP932 lacks: name it in a refusal, or write 〓 in its place. */
  lacking: z
    .enum(['refuse', 'replace'], 'lacking は refuse か replace で指定してください。')
    .default('refuse'),
});

export type CsvOptions = z.output<typeof csvOptions>;

const lackingCharacters = z.object({
  /** The first few. Each says where it first occurs: `number` is a seat's, or null above the rows. */
  items: z.array(z.object({ character: z.string(), number: z.number().nullable(), column: z.string() })),
  total: z.number(),
});

export type LackingCharacters = z.output<typeof lackingCharacters>;

/** An examinee's answers are null until the part has ended. */
const seatAnswers = z.object({ id: z.string(), answers: z.record(z.string(), z.number()).nullable() });

export type SeatAnswers = z.output<typeof seatAnswers>;

export const exportCalls = defineCalls({
  downloadExamineesCsv: {
    summary: "A test's examinee list as CSV, which imports again as a roster",
    method: 'GET',
    path: '/tests/:id/examinees.csv',
    access: 'results.export',
    audit: 'examinees.exported',
    query: csvOptions,
    output: 'file',
    work: 'bulk',
  },
  downloadResultsCsv: {
    summary: "A test's answers and scores as CSV",
    method: 'GET',
    path: '/tests/:id/results.csv',
    access: 'results.export',
    audit: 'results.exported',
    query: csvOptions,
    output: 'file',
    work: 'bulk',
  },
  listAnswers: {
    summary: "Each examinee's answers to one part of a test, by seat number",
    method: 'GET',
    path: '/tests/:id/answers',
    access: 'results.export',
    audit: 'results.exported',
    work: 'bulk',
    query: z.object({ ...pagingFields, code: instrumentCode }),
    output: pageOf(seatAnswers),
  },
  listLackingCharacters: {
    summary: "The characters of a test's CSV that CP932 cannot hold",
    method: 'GET',
    path: '/tests/:id/lacking-characters',
    access: 'results.export',
    audit: 'csv.checked',
    query: population.extend({
      layout: z.enum(csvLayouts, '内容は results か examinees で指定してください。').default('results'),
    }),
    output: lackingCharacters,
    work: 'bulk',
  },
  downloadResultsXlsx: {
    summary: "A test's scores and answers as an Excel workbook",
    method: 'GET',
    path: '/tests/:id/results.xlsx',
    access: 'results.export',
    audit: 'results.exported',
    query: population.extend({ weightId: chosenWeightId }),
    output: 'file',
    work: 'bulk',
  },
  downloadCertificate: {
    summary: "A finished examinee's certificate of attendance. A reprint has the same serial number",
    method: 'GET',
    path: '/examinees/:id/certificate.pdf',
    access: 'reports.read',
    audit: 'report.downloaded',
    output: 'file',
  },
});
