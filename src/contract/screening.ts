import { z } from 'zod';
import { measureKinds } from '../domain/scoring/measures.ts';
import { columnTypes, operators } from '../domain/screening/conditions.ts';
import { cutoff } from './analysis.ts';
import { defineCalls } from './call.ts';
import { listedExaminee } from './examinees.ts';
import {
  created,
  examineeIds,
  flag,
  longText,
  oneOf,
  recordId,
  requiredText,
  searchWord,
  version,
} from './fields.ts';
import { pageOf, pagingFields } from './paging.ts';

export const maxPooledTests = 50;
const maxConditions = 20;
export const maxColumns = 100;
export const maxViews = 100;
/** A file or a list of ids holds at most this many people. */
export const maxCandidatesAtOnce = 100_000;
const maxListedValues = 200;

const testsMessage = `testIds には、検査のIDを1件から${maxPooledTests}件まで指定してください。`;
const testIds = z
  .array(recordId(testsMessage), testsMessage)
  .min(1, testsMessage)
  .max(maxPooledTests, testsMessage)
  .transform((ids) => [...new Set(ids)]);

const columnKey = requiredText('列', 200);
const columnsMessage = `列は${maxColumns}個まで指定できます。`;
const columnKeys = z.array(columnKey, columnsMessage).max(maxColumns, columnsMessage);

const valueMessage = `条件の値には、文字列、数値、null か、それらの${maxListedValues}個までの配列を指定してください。`;
const cell = z.union([requiredText('条件の値', 200), z.number(), z.null()], valueMessage);
const condition = z.object({
  on: columnKey,
  op: oneOf('op', operators),
  value: z.union([cell, z.array(cell).min(1, valueMessage).max(maxListedValues, valueMessage)], valueMessage),
});

const whereMessage = `where には、条件を${maxConditions}個まで指定してください。`;

/** Who is in the table: the people of these tests who meet every condition. */
const pool = z.object({
  testIds,
  where: z.array(condition, whereMessage).max(maxConditions, whereMessage).default([]),
  /** Without this, a filter, sort or cut-off on a score with several `bases` gets 409 `scores_not_comparable`. */
  poolsUnlikeScores: flag('poolsUnlikeScores').default(false),
});

export type Pool = z.output<typeof pool>;

const layoutFields = {
  /** A column's key, `number` or `kana`. Without `order`, a score puts the highest first. */
  sort: columnKey.default('number'),
  order: oneOf('order', ['asc', 'desc']).optional(),
  /** Without it, the default columns and those that `where` and `sort` name. */
  columns: columnKeys.optional(),
};

const search = pool.extend({ search: searchWord });
const axis = z.object({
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

/** A line on one score. Whoever is shown at or above it passes. */
const cutoffFields = { measure: columnKey, line: cutoff };

const cutoffPreview = z.object({
  /** The conditions and the line, in the words that a decision records. */
  criteria: z.array(z.string()),
  /** These count the people in the pool. Those without the score are neither above nor below. */
  aboveCount: z.number(),
  belowCount: z.number(),
  unscoredCount: z.number(),
  /** Those who have no pass or fail yet. A decision changes nobody else. */
  undecidedAboveCount: z.number(),
  undecidedBelowCount: z.number(),
  flaggedAboveCount: z.number(),
  /** The 90% error band round the line, and the people within it on each side. Null while the error is unknown. */
  band: z
    .object({
      margin: z.number(),
      /** `estimated` is worked out from the number of questions, for a number right without a norm. */
      source: z.enum(['measured', 'assumed', 'estimated']),
      aboveCount: z.number(),
      belowCount: z.number(),
    })
    .nullable(),
  axis,
  /** How many people have each shown score, rising. */
  distribution: z.array(z.object({ score: z.number(), count: z.number() })),
  /** The pass rates by the column `by`, largest group first. A group of under 10 has no figures. */
  groups: z.array(
    z.object({
      label: z.string(),
      size: z.number(),
      passCount: z.number().nullable(),
      rate: z.number().nullable(),
      /** The group's rate over the highest rate. */
      impactRatio: z.number().nullable(),
      belowFourFifths: z.boolean(),
      /** Fisher's exact test against the group with the highest rate. */
      fisherTwoSidedP: z.number().nullable(),
    }),
  ),
  /** Stands for exactly these people on each side. A decision sends it back. */
  fingerprint: z.string(),
});

export type CutoffPreview = z.output<typeof cutoffPreview>;

const decision = z.object({
  id: z.string(),
  testNames: z.array(z.string()),
  criteria: z.array(z.string()),
  note: z.string(),
  passCount: z.number(),
  failCount: z.number(),
  /** How many still have the pass or fail that this decision gave them. Undoing it changes only those. */
  standingCount: z.number(),
  decidedBy: z.string().nullable(),
  decidedAt: z.string(),
  undoneBy: z.string().nullable(),
  undoneAt: z.string().nullable(),
});

export type Decision = z.output<typeof decision>;

const viewFields = { name: requiredText('ビュー名', 40), ...pool.shape, ...layoutFields };

const view = z.object({
  id: z.string(),
  name: z.string(),
  testIds: z.array(z.string()),
  where: z.array(z.object({ on: z.string(), op: z.enum(operators), value: condition.shape.value })),
  poolsUnlikeScores: z.boolean(),
  sort: z.string(),
  order: z.enum(['asc', 'desc']).optional(),
  columns: z.array(z.string()).optional(),
  version: z.number(),
});

export type SavedView = z.output<typeof view>;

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
  previewCutoff: {
    summary:
      'Whom a line on one score would pass, how surely, and how evenly across groups. It changes nothing',
    method: 'POST',
    path: '/customers/:id/cutoff-previews',
    access: 'examinees.decide',
    audit: 'fairness.checked',
    isRepeatable: true,
    body: pool.extend({ ...cutoffFields, by: columnKey.default('gender') }),
    output: cutoffPreview,
    work: 'bulk',
  },
  decide: {
    summary: 'Apply a previewed cut-off to those who have no pass or fail yet, and record its criteria',
    method: 'POST',
    path: '/customers/:id/decisions',
    access: 'examinees.decide',
    audit: 'decision.made',
    body: pool.extend({
      ...cutoffFields,
      /** `pass` passes those at or above the line, `fail` fails those below it, and `both` does both. */
      action: oneOf('action', ['pass', 'fail', 'both']),
      note: longText('判断の理由', 1000).default(''),
      fingerprint: requiredText('fingerprint', 100),
    }),
    output: decision,
    status: 201,
    work: 'bulk',
  },
  listDecisions: {
    summary: "A customer's cut-off decisions, newest first",
    method: 'GET',
    path: '/customers/:id/decisions',
    access: 'examinees.decide',
    audit: null,
    query: z.object(pagingFields),
    output: pageOf(decision),
  },
  undoDecision: {
    summary: 'Make undecided again everyone who still has the pass or fail that a decision gave them',
    method: 'POST',
    path: '/decisions/:id/undo',
    access: 'examinees.decide',
    audit: 'decision.undone',
    output: z.object({ total: z.number() }),
    work: 'bulk',
  },
  listViews: {
    summary: "A customer's saved views of the candidate table, by name",
    method: 'GET',
    path: '/customers/:id/views',
    access: 'examinees.decide',
    audit: null,
    output: z.object({ items: z.array(view) }),
  },
  createView: {
    summary: "Save a view of the candidate table, for all of the customer's owners",
    method: 'POST',
    path: '/customers/:id/views',
    access: 'examinees.decide',
    audit: 'view.created',
    body: z.object(viewFields),
    output: created,
    status: 201,
  },
  updateView: {
    summary: 'Replace a saved view',
    method: 'PUT',
    path: '/views/:id',
    access: 'examinees.decide',
    audit: 'view.updated',
    body: z.object({ ...viewFields, version }),
  },
  deleteView: {
    summary: 'Delete a saved view',
    method: 'DELETE',
    path: '/views/:id',
    access: 'examinees.decide',
    audit: 'view.deleted',
  },
});
