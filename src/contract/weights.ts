import { z } from 'zod';
import { behaviourValueCode, scaleElementCount } from '../domain/instruments/elements.ts';
import { maxScales } from '../domain/instruments/pack-fields.ts';
import {
  areAllEqual,
  areEqualAndCounted,
  equalWeightsMessage,
  maxWeightsNameLength,
  weight,
  weightMean,
  weightSd,
} from '../domain/scoring/weight-rules.ts';
import { defineCalls } from './call.ts';
import { created, recordId, requiredText, version } from './fields.ts';
import { pageOf, pagingFields, sortFields } from './paging.ts';
import { megabytes } from './upload.ts';

/** A customer has at most 500 weight masters, so that one page of the list fills a select box. */
export const maxWeightMasters = 500;

/** The specification's address for the sample weight file. It is outside the API and needs no sign-in. */
export const weightSamplePath = '/format/weight.csv';

const name = requiredText('重み付け名', maxWeightsNameLength);

/** A list of weights. Its length is checked before its entries, so an overlong list is refused at once. */
function weightList(min: number, max: number, areUseless = areAllEqual): z.ZodType<number[], number[]> {
  const message = `重みは、要素の順に${min === max ? min : '要素の数と同じ'}個の数値で指定してください。`;
  return z
    .array(z.custom<number>().meta({ type: 'number' }), message)
    .min(min, message)
    .max(max, message)
    .pipe(z.array(weight).refine((weights) => !areUseless(weights), equalWeightsMessage));
}

/** A null mean or SD stands for the value that the weights imply. */
const meanSd = { mean: weightMean.nullable().default(null), sd: weightSd.nullable().default(null) };

const scaleIdsMessage = 'scaleIds には、それぞれの重みの要素IDを、重みと同じ順に指定してください。';

/** The scale that each weight belongs to. Without it, the weights are in the order that `getWeightElements` gives. */
const scaleIds = z
  .array(z.string(scaleIdsMessage).max(80, scaleIdsMessage), scaleIdsMessage)
  .max(maxScales, scaleIdsMessage)
  .optional();

/** A test part's own copy of its weights. The server checks it against the scales of the part's pack. */
export const partWeights = z.object({
  name: name.optional(),
  scaleIds,
  weights: weightList(2, maxScales),
  ...meanSd,
});

export type PartWeights = z.output<typeof partWeights>;

/** A master to use for one output, in place of the test's own weights. */
export const chosenWeightId = recordId('weightId には、重み付けのIDを指定してください。').optional();

const maxWeightedInstruments = 20;
const otherWeightsMessage = `otherWeights には、検査種別（${maxWeightedInstruments}個まで）ごとに、尺度IDと重みを指定してください。（例：{"BMS": {"tables": 2}}）`;

/** An object's size is checked before its entries, so an oversized one is refused at once. */
function keyed<Value extends z.ZodType>(value: Value, max: number) {
  const key = z.string().regex(/^[A-Za-z][\w-]{0,39}$/, otherWeightsMessage);
  return z
    .record(z.string(), z.unknown(), otherWeightsMessage)
    .refine((entries) => Object.keys(entries).length <= max, otherWeightsMessage)
    .pipe(z.record(key, value, otherWeightsMessage));
}

/** A master's 14 numbers, as the specification's form has them. */
export const behaviourValueWeights = z.object({
  scaleIds,
  weights: weightList(scaleElementCount, scaleElementCount, areEqualAndCounted),
  ...meanSd,
});

const masterFields = {
  name,
  ...behaviourValueWeights.shape,
  /** Weights on other instruments, by code and scale id. An edit without this field keeps the stored ones. */
  otherWeights: keyed(keyed(weight, maxScales), maxWeightedInstruments).optional(),
};
const values = { weights: z.array(z.number()), mean: z.number().nullable(), sd: z.number().nullable() };

const master = z.object({
  id: z.string(),
  customerId: z.string(),
  /** Masters are numbered from 1 within their customer. */
  number: z.number(),
  name: z.string(),
  scaleIds: z.array(z.string()),
  ...values,
  otherWeights: z.record(z.string(), z.record(z.string(), z.number())),
  /** The norm that the mean and SD were typed for. A part with another norm uses the implied mean and SD. */
  normId: z.string().nullable(),
  updatedAt: z.string(),
  version,
});

export type WeightMaster = z.output<typeof master>;

const fileIssues = z.array(
  z.object({ row: z.number().nullable(), column: z.string().nullable(), message: z.string() }),
);

const weighableInstrument = z.object({
  /** The key in `otherWeights`. The weights of PFS are `weights`. */
  code: z.string(),
  name: z.string(),
  /** The instruments that these weights count for: this one and its parallel forms. */
  formCodes: z.array(z.string()),
  meaning: z.enum(['priorities', 'tendencies', 'performance']),
  isRetired: z.boolean(),
  /** Whether it counts by raw scores, for want of a norm: in the test of `testId` if that has it, or else in a new test. */
  isRaw: z.boolean(),
  scales: z.array(z.object({ id: z.string(), name: z.string(), description: z.string() })),
});

export type WeighableInstrument = z.output<typeof weighableInstrument>;

/** A part of a test, as a job fit counts it. */
const jobBasis = z.object({
  code: z.string(),
  parallelTo: z.string().optional(),
  scaleIds: z.array(z.string()),
  normId: z.string().nullable(),
  scoring: z.discriminatedUnion('isRaw', [
    z.object({
      isRaw: z.literal(false),
      correlations: z.union([z.number(), z.array(z.array(z.number()))]),
      bands: z.array(z.number().nullable()),
      isErrorAssumed: z.boolean(),
    }),
    z.object({
      isRaw: z.literal(true),
      ranges: z.array(z.object({ min: z.number(), max: z.number() })),
      pointsPerRange: z.number(),
      bandShares: z.array(z.number()),
    }),
  ]),
});

const jobScores = z.object({
  bases: z.array(jobBasis),
  people: z.array(
    z.object({
      number: z.number(),
      name: z.string().nullable(),
      /** For each basis, the unrounded scores in its scale order, or null without a result. */
      scores: z.array(z.array(z.number()).nullable()),
    }),
  ),
});

export type JobScores = z.output<typeof jobScores>;

const testId = recordId('testId には、検査のIDを指定してください。');

export const masterSorts = ['createdAt', 'name', 'updatedAt'] as const;
export type MasterSort = (typeof masterSorts)[number];

export const weightCalls = defineCalls({
  getWeightElements: {
    summary: "The labels of an instrument's weights, mean and SD, as the customer's partner names them",
    method: 'GET',
    path: '/customers/:id/weight-elements',
    access: 'weights.manage',
    audit: null,
    query: z.object({
      code: z.string().max(20).default(behaviourValueCode),
      /** Gives the labels of this test's instrument version. Without it, the newest version is used. */
      testId: testId.optional(),
    }),
    output: z.object({
      scaleIds: z.array(z.string()),
      scales: z.array(z.string()),
      mean: z.string(),
      sd: z.string(),
      /** The norm of that test's part or, without `testId`, the norm that a new test takes. */
      normId: z.string().nullable(),
      takesMasters: z.boolean(),
    }),
  },
  listWeightScales: {
    summary: 'The instruments and scales that a weight master, or job profile, can weigh',
    method: 'GET',
    path: '/customers/:id/weight-scales',
    access: 'weights.manage',
    audit: null,
    query: z.object({ testId: testId.optional() }),
    output: z.object({ items: z.array(weighableInstrument) }),
  },
  listJobScores: {
    summary: "The scores of all of a test's people, for trying a job profile's weights on them",
    method: 'GET',
    path: '/tests/:id/job-scores',
    access: 'results.export',
    audit: 'weights.previewed',
    output: jobScores,
    work: 'bulk',
  },
  listWeights: {
    summary: "A customer's weight masters, newest first unless sorted otherwise",
    method: 'GET',
    path: '/customers/:id/weights',
    access: 'weights.manage',
    audit: null,
    query: z.object({ ...pagingFields, ...sortFields(masterSorts) }),
    output: pageOf(master),
  },
  createWeights: {
    summary: 'Register a weight master, or job profile',
    method: 'POST',
    path: '/customers/:id/weights',
    access: 'weights.manage',
    audit: 'weights.created',
    body: z.object(masterFields),
    output: created,
    status: 201,
  },
  getWeights: {
    summary: 'One weight master',
    method: 'GET',
    path: '/weights/:id',
    access: 'weights.manage',
    audit: null,
    output: master,
  },
  updateWeights: {
    summary: 'Edit a weight master. Tests keep the copies that they have',
    method: 'PUT',
    path: '/weights/:id',
    access: 'weights.manage',
    audit: 'weights.updated',
    body: z.object({ ...masterFields, version }),
  },
  deleteWeights: {
    summary: 'Delete a weight master. Tests keep the copies that they have',
    method: 'DELETE',
    path: '/weights/:id',
    access: 'weights.manage',
    audit: 'weights.deleted',
  },
  downloadWeights: {
    summary: 'A weight master as CSV, which imports again',
    method: 'GET',
    path: '/weights/:id/weights.csv',
    access: 'weights.manage',
    audit: 'weights.exported',
    output: 'file',
  },
  readWeightFile: {
    summary: 'Read a weight table from CSV, text or XLSX. Nothing is stored',
    method: 'POST',
    path: '/customers/:id/weight-readings',
    access: 'weights.manage',
    audit: 'weights.fileRead',
    isRepeatable: true,
    upload: { maxBytes: megabytes(1) },
    output: z.object({
      /** The values that were read, or null when the file has errors. */
      values: z.object({ name: z.string().optional(), ...values }).nullable(),
      errors: fileIssues,
      warnings: fileIssues,
    }),
  },
});
