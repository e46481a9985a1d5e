import { z } from 'zod';
import type { ScaleComparison } from '../domain/statistics/compare-norms.ts';
import { defineCalls } from './call.ts';
import { created, recordId, requiredText } from './fields.ts';
import { instrumentCode } from './licences.ts';
import { megabytes } from './upload.ts';

/** The most tests that can be named as a norm's source. */
const maxSourceTests = 500;

const name = requiredText('基準集団の名前', 40);
const testsMessage = `対象の検査を、1件から${maxSourceTests}件まで選んでください。`;
const normId = recordId('normId には、基準集団のIDか null を指定してください。').nullable();

const listedNorm = z.object({
  id: z.string(),
  name: z.string(),
  /** The norm's label as reports print it. */
  label: z.string(),
  /** Norm versions count from 1 for each owner and instrument version. */
  version: z.number(),
  size: z.number(),
  source: z.enum(['tests', 'table']),
  createdOn: z.string(),
  isAdopted: z.boolean(),
});

/** The instrument version that new tests take, if it is newer. This version's norms then serve only for rescoring. */
const newerVersion = z.number().nullable();

const overview = z.object({
  newerVersion,
  /** The label of the norm that a new test of the instrument would be scored by. */
  currentLabel: z.string(),
  /** Whether the caller may build a norm from an answer table. */
  takesTable: z.boolean(),
  /** The headings of an answer table, in the order of the questions. */
  itemIds: z.array(z.string()),
  norms: z.array(listedNorm),
  tests: z.array(
    z.object({ id: z.string(), name: z.string(), customerName: z.string(), startsAt: z.string() }),
  ),
});

const numberOrNull = z.number().nullable();

const scaleComparison: z.ZodType<ScaleComparison & { name: string }> = z.object({
  id: z.string(),
  name: z.string(),
  mean: z.number(),
  sd: z.number(),
  reliability: numberOrNull,
  band: numberOrNull,
  currentBand: numberOrNull,
  current: z.object({ low: z.number(), middle: z.number(), high: z.number() }).nullable(),
  table: z.array(
    z.object({
      raw: z.number(),
      count: z.number(),
      score: z.number(),
      percentile: z.number(),
      normalPercentile: z.number(),
      currentScore: numberOrNull,
    }),
  ),
});

const comparison = listedNorm.extend({
  newerVersion,
  /** The label of the other norm: the current one or, if this norm is adopted, the one that it replaces. */
  comparedLabel: z.string(),
  scales: z.array(scaleComparison),
});

const partNorm = z.object({
  id: z.string(),
  code: z.string(),
  name: z.string(),
  normId: z.string().nullable(),
  normLabel: z.string(),
  /** True if the part's weights have a typed mean or SD, which rescoring sets aside. */
  hasFixedWeights: z.boolean(),
  choices: z.array(z.object({ normId: z.string().nullable(), label: z.string(), isCurrent: z.boolean() })),
  rescoring: z
    .object({
      state: z.enum(['running', 'done', 'failed']),
      /** Progress runs from 0 to 1. */
      progress: z.number(),
      rescoredCount: z.number(),
      requestedAt: z.string(),
    })
    .nullable(),
});

export type ListedNorm = z.output<typeof listedNorm>;
export type NormOverview = z.output<typeof overview>;
export type NormComparison = z.output<typeof comparison>;
export type PartNorm = z.output<typeof partNorm>;

// The publisher and a customer have the same five calls, each on its own norms.
const list = { method: 'GET', audit: null, output: overview } as const;
const building = { method: 'POST', audit: 'norm.built', output: created, status: 201 } as const;
const build = {
  ...building,
  /** Without `testIds`, the norm is built from every test of the version. */
  body: z.object({
    name,
    testIds: z
      .array(recordId(), testsMessage)
      .min(1, testsMessage)
      .max(maxSourceTests, testsMessage)
      .optional(),
  }),
};
const buildFromTable = { ...building, query: z.object({ name }), upload: { maxBytes: megabytes(5) } };
const compare = { method: 'GET', audit: null, output: comparison } as const;
const adopt = { method: 'PUT', audit: 'norm.adopted', body: z.object({ normId }) } as const;

const publisher = '/instrument-versions/:versionId';
const customer = '/customers/:id/instrument-versions/:versionId';

export const normCalls = defineCalls({
  listPublisherNorms: {
    ...list,
    summary: "The publisher's norms for an instrument version, and the tests that one can be built from",
    path: `${publisher}/norms`,
    access: 'instruments.manage',
  },
  buildPublisherNorm: {
    ...build,
    summary: "Build a norm for all customers, from the tests' people who consented to research",
    path: `${publisher}/norms`,
    access: 'instruments.manage',
    work: 'bulk',
  },
  uploadPublisherNorm: {
    ...buildFromTable,
    summary: 'Build a norm for all customers from a table of answers, which is not kept',
    path: `${publisher}/norm-tables`,
    access: 'instruments.manage',
  },
  comparePublisherNorm: {
    ...compare,
    summary: "A publisher's norm beside the current one",
    path: `${publisher}/norms/:normId`,
    access: 'instruments.manage',
  },
  adoptPublisherNorm: {
    ...adopt,
    summary: 'Choose the norm that new tests take, or null for none. Existing tests keep theirs',
    path: `${publisher}/adopted-norm`,
    access: 'instruments.manage',
  },

  listNormableVersions: {
    summary: "The instrument versions that are on offer, or that a customer's tests or norms use",
    method: 'GET',
    path: '/customers/:id/instrument-versions',
    access: 'norms.manage',
    audit: null,
    output: z.object({
      items: z.array(z.object({ id: z.string(), code: z.string(), name: z.string(), version: z.number() })),
    }),
  },
  listOwnNorms: {
    ...list,
    summary: "A customer's own norms for an instrument version, and the tests that one can be built from",
    path: `${customer}/norms`,
    access: 'norms.manage',
  },
  buildOwnNorm: {
    ...build,
    summary: "Build a customer's own norm from its own tests",
    path: `${customer}/norms`,
    access: 'norms.manage',
    work: 'bulk',
  },
  uploadOwnNorm: {
    ...buildFromTable,
    summary: "Build a customer's own norm from a table of answers, which is not kept",
    path: `${customer}/norm-tables`,
    access: 'norms.manage',
  },
  compareOwnNorm: {
    ...compare,
    summary: "A customer's own norm beside the current one",
    path: `${customer}/norms/:normId`,
    access: 'norms.manage',
  },
  adoptOwnNorm: {
    ...adopt,
    summary: "Choose the norm that a customer's new tests take, or null to follow the publisher",
    path: `${customer}/adopted-norm`,
    access: 'norms.manage',
  },

  listTestNorms: {
    summary: 'The norm of each part of a test, those that it could have, and its latest rescoring',
    method: 'GET',
    path: '/tests/:id/norms',
    access: 'tests.rescore',
    audit: null,
    output: z.object({ parts: z.array(partNorm) }),
  },
  rescoreTest: {
    summary: "Move a test's part to another norm, and append a new result for everyone already scored",
    method: 'POST',
    path: '/tests/:id/rescorings',
    access: 'tests.rescore',
    audit: 'test.rescored',
    body: z.object({ code: instrumentCode, normId }),
    output: created,
    status: 202,
  },
});
