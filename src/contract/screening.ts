import { z } from 'zod';
import { measureKinds } from '../domain/scoring/measures.ts';
import { columnTypes, operators } from '../domain/screening/conditions.ts';
import { defineCalls } from './call.ts';
import { listedExaminee } from './examinees.ts';
import { examineeIds, flag, oneOf, recordId, requiredText, searchWord } from './fields.ts';
import { pageOf, pagingFields } from './paging.ts';

export const maxPooledTests = 50;
const maxConditions = 20;
export const maxColumns = 100;
/** A file or a list of ids holds at most this many people. */
export const maxCandidatesAtOnce = 100_000;
const maxListedValues = 200;

const testsMessage = `testIds には、検査のIDを1件から${maxPooledTests}件まで指定してください。`;
const testIds = z
  .array(recordId(testsMessage), testsMessage)
  .min(1, testsMessage)
  .max(maxPooledTests, testsMessage)
  .transform((ids) => [...new Set(ids)]);

export const columnKey = requiredText('列', 200);
const columnsMessage = `列は${maxColumns}個まで指定できます。`;
const columnKeys = z.array(columnKey, columnsMessage).max(maxColumns, columnsMessage);

const valueMessage = `条件の値には、文字列、数値、null か、それらの${maxListedValues}個までの配列を指定してください。`;
const cell = z.union([requiredText('条件の値', 200), z.number(), z.null()], valueMessage);
export const condition = z.object({
  on: columnKey,
  op: oneOf('op', operators),
  value: z.union([cell, z.array(cell).min(1, valueMessage).max(maxListedValues, valueMessage)], valueMessage),
  /** Whether a score's value is in raw points. The condition is refused once the score has the other unit. */
  isRaw: flag('isRaw').optional(),
});

const whereMessage = `where には、条件を${maxConditions}個まで指定してください。`;

/** Who is in the table: the people of these tests who meet every condition. */
export const pool = z.object({
  testIds,
  where: z.array(condition, whereMessage).max(maxConditions, whereMessage).default([]),
  /** Without this, a filter, sort or cut-off on a score with several `bases` gets 409 `scores_not_comparable`. */
  poolsUnlikeScores: flag('poolsUnlikeScores').default(false),
});

export type Pool = z.output<typeof pool>;

export const layoutFields = {
  /** A column's key, `number` or `kana`. Without `order`, a score puts the highest first. */
  sort: columnKey.default('number'),
  order: oneOf('order', ['asc', 'desc']).optional(),
  /** Without it, the default columns and those that `where` and `sort` name. */
  columns: columnKeys.optional(),
};

const search = pool.extend({ search: searchWord });
export const axis = z.object({
  min: z.number(),
  max: z.number(),
  step: z.number(),
  reference: z.number().nullable(),
});

const column = z.object({
  key: z.string(),
  /** The full name, such as `BMS 総合`. */
  label: z.string(),
  /** The heading that the column is listed under, such as an instrument's name. */
  group: z.string(),
  type: z.enum(columnTypes),
  choices: z.array(z.object({ value: z.union([z.string(), z.number()]), label: z.string() })).optional(),
  isDefault: z.boolean(),
  /** Only a column of the type `score` has this. A `stress` score is a level from 1 to 5. */
  score: z
    .object({
      kind: z.enum(measureKinds),
      axis,
      isRaw: z.boolean(),
      /** Half the width of the 90% error band: the widest among the tests, or null if one is unknown. */
      margin: z.number().nullable(),
      isErrorAssumed: z.boolean(),
      /** Whether a cut-off may be put on it. */
      takesCutoff: z.boolean(),
      /** The version, norm and weights behind the score. With several, the tests' scores do not compare. */
      bases: z.array(z.object({ label: z.string(), testIds: z.array(z.string()) })),
    })
    .optional(),
});

export type CandidateColumn = z.output<typeof column>;

const candidate = listedExaminee.extend({
  testId: z.string(),
  /** The cells of the reply's columns, by key. */
  values: z.record(z.string(), z.union([z.string(), z.number(), z.null()])),
});

export type CandidateRow = z.output<typeof candidate>;

/** A file holds the table as it is shown, or only its ticked rows. */
const candidateFile = search.extend({ ...layoutFields, examineeIds: examineeIds.optional() });

export const screeningCalls = defineCalls({
  listCandidateColumns: {
    summary: 'The columns that the people of some tests can be shown, sorted and filtered by',
    method: 'GET',
    path: '/customers/:id/candidate-columns',
    access: 'examinees.read',
    audit: null,
    query: z.object({
      /** The ids are joined with commas. */
      testIds: z
        .string(testsMessage)
        .transform((ids) => ids.split(','))
        .pipe(testIds),
    }),
    output: z.object({ items: z.array(column) }),
  },
  searchCandidates: {
    summary: "The people of some of a customer's tests who meet every condition. It changes nothing",
    method: 'POST',
    path: '/customers/:id/candidate-search',
    access: 'examinees.read',
    audit: 'examinees.listed',
    isRepeatable: true,
    body: search.extend({ ...layoutFields, ...pagingFields }),
    output: pageOf(candidate).extend({
      /** The keys of the rows' `values`, in order. */
      columns: z.array(z.string()),
      /** Those of `columns` whose scores have several `bases`, and so do not compare between the tests. */
      unlikeColumns: z.array(z.string()),
      /** When the table was read. A change sends it back: see `asOf` in fields.ts. */
      asOf: z.string(),
    }),
  },
  listCandidateIds: {
    summary: 'The ids of everyone whom a search finds, by test. It changes nothing',
    method: 'POST',
    path: '/customers/:id/candidate-ids',
    access: 'examinees.decide',
    audit: 'examinees.listed',
    isRepeatable: true,
    body: search,
    output: z.object({
      tests: z.array(z.object({ testId: z.string(), examineeIds: z.array(z.string()) })),
      asOf: z.string(),
    }),
  },
  downloadCandidatesCsv: {
    summary: "A search's people and columns as CSV",
    method: 'POST',
    path: '/customers/:id/candidates.csv',
    access: 'results.export',
    audit: 'results.exported',
    body: candidateFile,
    output: 'file',
    work: 'bulk',
  },
  downloadCandidatesXlsx: {
    summary: "A search's people and columns as an Excel workbook",
    method: 'POST',
    path: '/customers/:id/candidates.xlsx',
    access: 'results.export',
    audit: 'results.exported',
    body: candidateFile,
    output: 'file',
    work: 'bulk',
  },
});
