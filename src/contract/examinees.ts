import { z } from 'zod';
import { partStatuses, seatStatuses } from '../domain/examinees/status.ts';
import { pdfObstacles } from '../domain/reports/output-rules.ts';
import { type Profile, responseFlags } from '../domain/scoring/profile.ts';
import { standings } from '../domain/scoring/standing.ts';
import { defineCalls } from './call.ts';
import { fieldValues } from './customer-fields.ts';
import { datePartFields, dateRangeFields } from './date-filters.ts';
import { delivery } from './delivery.ts';
import { searchWord } from './fields.ts';
import { pageOf, pagingFields, sortFields } from './paging.ts';
import { summary } from './summary.ts';
import { storedAnswers } from './survey.ts';

export const flags = z.array(z.object({ code: z.enum(responseFlags), label: z.string() }));

const examinee = z.object({
  id: z.string(),
  number: z.number(),
  /** A viewer gets a blank ID while the ID alone would open the seat: while it is unfinished and has no birth date. */
  loginId: z.string(),
  name: z.string().nullable(),
  kana: z.string().nullable(),
  /** What the examinee typed, when that is not the roster's name. */
  mismatchedName: z.string().nullable(),
  /** A viewer gets no birth date, because it is the examinee's password. */
  birthDate: z.string().nullable().optional(),
  /** The age on the day of the test. */
  age: z.number().nullable(),
  gender: z.literal([0, 1, 2]),
  status: z.enum(seatStatuses),
  startedAt: z.string().nullable(),
  finishedAt: z.string().nullable(),
  parts: z.array(
    z.object({
      code: z.string(),
      status: z.enum(partStatuses),
      startedAt: z.string().nullable(),
      endedAt: z.string().nullable(),
      isPaper: z.boolean(),
      flags,
    }),
  ),
});

export type Examinee = z.output<typeof examinee>;

export const levelBand = z.object({
  low: z.number(),
  high: z.number(),
  lowLevel: z.number(),
  highLevel: z.number(),
  isAssumed: z.boolean(),
});

/** A measure is a standard score as shown, a raw score without a norm, a level from 1 to 5, or a score and a level. */
const measureValue = z
  .object({ score: z.number(), raw: z.number(), level: z.number(), band: levelBand.nullable() })
  .partial();

export const listedExaminee = examinee.extend({
  /** An erased seat stays for the counts, with no personal data in it. */
  isErased: z.boolean(),
  verdict: z.literal([0, 1, 2]),
  /** A viewer gets no memos. */
  memo1: z.string().nullable().optional(),
  memo2: z.string().nullable().optional(),
  /** The customer's own fields. A viewer gets only those that are shown to viewers. */
  fields: fieldValues,
  /** The examinee's scores, by the keys that `listMeasures` gives. */
  measures: z.record(z.string(), measureValue),
  /** The state of the latest mail to this person, or null if there was none. */
  delivery: delivery.nullable(),
  pdfCount: z.number(),
  pdfObstacle: z.enum(pdfObstacles).nullable(),
});

export type ListedExaminee = z.output<typeof listedExaminee>;

export const examineeFilterFields = {
  /** A seat's status, or `timedOut` for those with a part that ran out of time. */
  status: z.enum(partStatuses).optional(),
  verdict: z.enum(['0', '1', '2']).transform(Number).optional(),
  /** An instrument's code. It selects those who have a score on that part, whatever the state of their other parts. */
  scoredIn: z.string().max(20).optional(),
  /** Part of a name, a reading or an ID, or a whole mail address. */
  search: searchWord,
  ...dateRangeFields,
};

export type ExamineeFilter = z.output<z.ZodObject<typeof examineeFilterFields>>;

const range = z.object({ min: z.number(), max: z.number() });
const shownScale = { id: z.string(), name: z.string(), score: z.number() };

const profile: z.ZodType<Profile> = z.object({
  code: z.string(),
  instrumentName: z.string(),
  version: z.number(),
  isSample: z.boolean(),
  notForSelection: z.boolean(),
  showsPriorities: z.boolean(),
  isRaw: z.boolean(),
  isErrorAssumed: z.boolean(),
  standingLabels: z.record(z.enum(standings), z.string()),
  axis: range.extend({ step: z.number(), reference: z.number().nullable() }),
  scales: z.array(
    z.object({
      ...shownScale,
      description: z.string(),
      low: z.number().nullable(),
      high: z.number().nullable(),
      rawRange: range.nullable(),
      percentile: z.number().nullable(),
      standing: z.enum(standings),
      interpretation: z.string(),
    }),
  ),
  top: z.array(z.object({ ...shownScale, tendency: z.string() })),
  assessment: z.object({
    fit: z.number().nullable(),
    level: z.number().nullable(),
    fitBand: levelBand.nullable(),
    stressLevel: z.number().nullable(),
    stressBand: levelBand.nullable(),
    weightsName: z.string().nullable(),
    stressScales: z.array(z.string()),
  }),
  consistency: z.number().nullable(),
  flags,
  normLabel: z.string(),
  caution: z.string(),
  cautions: z.array(z.string()),
});

const result = z.object({
  code: z.string(),
  answers: z.record(z.string(), z.number()),
  raw: z.record(z.string(), z.number()),
  /** Null for a likert or keyed pack without a norm. */
  scores: z.array(z.number()).nullable(),
  consistency: z.number().nullable(),
  /** A paper sitting's times give only the day. */
  isPaper: z.boolean(),
  isTimedOut: z.boolean(),
  startedAt: z.string(),
  endedAt: z.string(),
  profile,
});

export type Result = z.output<typeof result>;

export const searchSorts = [
  'testedAt',
  'testName',
  'loginId',
  'customerName',
  'partnerName',
  'name',
] as const;
export type SearchSort = (typeof searchSorts)[number];

export const examineeCalls = defineCalls({
  searchExaminees: {
    summary: "Examinees in all the caller's tests, the latest tested first",
    method: 'GET',
    path: '/examinees',
    access: 'examinees.read',
    audit: 'examinees.searched',
    query: z.object({
      ...pagingFields,
      ...sortFields(searchSorts),
      loginId: searchWord,
      customer: searchWord,
      name: searchWord,
      ...datePartFields,
    }),
    output: pageOf(
      examinee
        .pick({
          id: true,
          number: true,
          loginId: true,
          name: true,
          kana: true,
          mismatchedName: true,
          status: true,
        })
        .extend({
          testId: z.string(),
          testName: z.string(),
          customerId: z.string(),
          customerName: z.string(),
          partnerName: z.string(),
          /** When they finished, or until then when they started. */
          testedAt: z.string().nullable(),
          /** Whether `testedAt` is that of a paper sitting, which has a date but no time. */
          isPaper: z.boolean(),
        }),
    ).extend({
      /** True if more people match than one search gives. `total` is then that limit. */
      hasMore: z.boolean(),
    }),
  },
  listExaminees: {
    summary: "A test's examinees, by seat number unless sorted otherwise",
    method: 'GET',
    path: '/tests/:id/examinees',
    access: 'examinees.read',
    audit: 'examinees.listed',
    query: z.object({
      ...pagingFields,
      ...examineeFilterFields,
      /** `number`, `kana`, `testedAt` or a measure's key. Without `order`, a measure puts the highest first. */
      sort: z.string().default('number'),
      order: z.enum(['asc', 'desc']).optional(),
    }),
    output: pageOf(listedExaminee).extend({
      /** How many of `total` are erased seats. */
      erasedCount: z.number(),
      /** When the list was read. A change sends it back: see `asOf` in fields.ts. */
      asOf: z.string(),
    }),
  },
  listMeasures: {
    summary: "The scores that a test's examinees can be sorted by",
    method: 'GET',
    path: '/tests/:id/measures',
    access: 'examinees.read',
    audit: null,
    output: z.object({
      measures: z.array(
        z.object({ key: z.string(), code: z.string(), label: z.string(), error: z.string().optional() }),
      ),
    }),
  },
  getExaminee: {
    summary: 'One examinee, with a result for each scored part',
    method: 'GET',
    path: '/examinees/:id',
    access: 'examinees.read',
    audit: 'examinee.viewed',
    output: listedExaminee.extend({
      testId: z.string(),
      /** When the examinee was read. A change sends it back: see `asOf` in fields.ts. */
      asOf: z.string(),
      summary,
      results: z.array(result),
      /** Null until the examinee has sent the questionnaire. */
      questionnaireAnswers: storedAnswers.nullable(),
    }),
  },
});

export type ExamineeDetail = z.output<typeof examineeCalls.getExaminee.output>;
