import { z } from 'zod';
import { foldCount, maxCandidates } from '../domain/statistics/limits.ts';
import { defineCalls } from './call.ts';
import { levelBand } from './examinees.ts';
import { chosenExaminees, recordId, requiredText } from './fields.ts';
import { instrumentCode } from './licences.ts';

/** The instrument code that chooses one of the test's parts. */
const code = instrumentCode;
const numberOrNull = z.number().nullable();
const interval = z.object({ value: z.number(), low: z.number(), high: z.number() });
const axis = z.object({ min: z.number(), max: z.number(), step: z.number(), reference: numberOrNull });

const yardstick = z.object({
  normLabel: z.string(),
  isRaw: z.boolean(),
  /** True if the scores only rank one person's priorities against each other, and measure no amount. */
  showsPriorities: z.boolean(),
  isSample: z.boolean(),
  notForSelection: z.boolean(),
  axis,
  measures: z.array(z.object({ key: z.string(), label: z.string() })),
  /** A keyed pack's total, which has an axis of its own. */
  total: z.object({ key: z.string(), label: z.string(), axis }).nullable(),
  /** Whether weights for this instrument can be saved as a weight master. */
  takesMasters: z.boolean(),
});

const analysedTest = z.object({
  id: z.string(),
  name: z.string(),
  parts: z.array(
    z.object({ code: z.string(), name: z.string(), versionId: z.string(), hasScores: z.boolean() }),
  ),
});

const measureTrend = z.object({
  key: z.string(),
  label: z.string(),
  distributions: z.array(
    z.object({ mean: z.number(), sd: numberOrNull, median: z.number(), counts: z.array(z.number()) }),
  ),
  difference: interval.extend({ d: z.number() }).nullable(),
});

const trend = z.object({
  groups: z.array(z.object({ testName: z.string(), size: z.number(), flaggedCount: z.number() })),
  /** True if the other test has another norm, so that its figures here differ from its own reports. */
  isRescaled: z.boolean(),
  binStarts: z.array(z.number()),
  measures: z.array(measureTrend),
  /** A keyed pack's total, which has an axis and bins of its own. */
  total: measureTrend.extend({ axis, binStarts: z.array(z.number()) }).nullable(),
});

const groupComparison = z.object({
  groups: z.array(z.object({ label: z.string(), size: z.number() })),
  /** The groups of under 10 people or past the first 30, and the people in them. */
  hidden: z.object({ groupCount: z.number(), size: z.number() }),
  /** Each measure has a mean for each of `groups`. `low` and `high` are the mean's 95% interval. */
  measures: z.array(
    z.object({
      key: z.string(),
      label: z.string(),
      means: z.array(z.object({ mean: z.number(), sd: z.number(), low: z.number(), high: z.number() })),
    }),
  ),
});

const candidate = z.object({
  id: z.string(),
  loginId: z.string(),
  name: z.string().nullable(),
  normLabel: z.string(),
  fit: numberOrNull,
  fitBand: levelBand.nullable(),
  isErrorAssumed: z.boolean(),
  isTimedOut: z.boolean(),
  flags: z.array(z.object({ code: z.string(), label: z.string() })),
  scales: z.array(
    z.object({ id: z.string(), name: z.string(), score: z.number(), low: numberOrNull, high: numberOrNull }),
  ),
});

const proposal = z.object({
  chosenCount: z.number(),
  otherCount: z.number(),
  auc: interval,
  isSmallSample: z.boolean(),
  scales: z.array(
    z.object({
      id: z.string(),
      key: z.string(),
      label: z.string(),
      chosenMean: z.number(),
      otherMean: z.number(),
      weight: z.number(),
    }),
  ),
});

/** A group's pass rate. It is null for a group of under 10 people, and then every comparison is null too. */
const rate = z.object({ pass: z.number(), fail: z.number(), rate: z.number() }).nullable();

const fairness = z.object({
  male: rate,
  female: rate,
  impactRatio: numberOrNull,
  belowFourFifths: z.boolean(),
  fisherTwoSidedP: numberOrNull,
  cohenD: numberOrNull,
});

const itemStatistics = z.object({
  size: z.number(),
  /** True if there were more people than one analysis reads, so that only the newest tests were used. */
  isCapped: z.boolean(),
  scales: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      n: z.number(),
      mean: numberOrNull,
      sd: numberOrNull,
      completeCount: z.number(),
      alpha: numberOrNull,
      reliability: numberOrNull,
      sem: numberOrNull,
      cohenD: numberOrNull,
      items: z.array(
        z.object({
          item: z.string(),
          text: z.string(),
          mean: numberOrNull,
          sd: numberOrNull,
          alphaIfDropped: numberOrNull,
          correctedItemTotal: numberOrNull,
        }),
      ),
    }),
  ),
});

export type AnalysedTest = z.output<typeof analysedTest>;
export type PartScoring = z.output<typeof yardstick>;
export type GroupTrend = z.output<typeof trend>;
export type GroupComparison = z.output<typeof groupComparison>;
export type Candidate = z.output<typeof candidate>;
export type WeightProposal = z.output<typeof proposal>;
export type FairnessCheck = z.output<typeof fairness>;
export type InstrumentStatistics = z.output<typeof itemStatistics>;

const candidatesMessage = `比較する受検者を、${maxCandidates}名まで選んでください。`;
const chosenMessage = `活躍している人を、${foldCount}名から10,000名まで選んでください。`;
const cutoffMessage = '基準点は、-1000から1000までの数値で入力してください。';

export const cutoff = z.number(cutoffMessage).min(-1000, cutoffMessage).max(1000, cutoffMessage);

export const analysisCalls = defineCalls({
  listAnalysedTests: {
    summary: "All of a customer's tests, newest first, and which of their parts have scores to analyse",
    method: 'GET',
    path: '/customers/:id/analysed-tests',
    access: 'analysis.read',
    audit: null,
    output: z.object({ items: z.array(analysedTest) }),
  },
  getYardstick: {
    summary: 'What one part of a test is measured by, and the keys of its measures',
    method: 'GET',
    path: '/tests/:id/yardstick',
    access: 'analysis.read',
    audit: null,
    query: z.object({ code }),
    output: yardstick,
  },
  getTrend: {
    summary: "The distributions of a test's scores, alone or against another test's on the same yardstick",
    method: 'GET',
    path: '/tests/:id/trend',
    access: 'analysis.read',
    audit: 'trend.viewed',
    query: z.object({ code, against: recordId('against には、検査のIDを指定してください。').optional() }),
    output: trend,
    work: 'bulk',
  },
  compareGroups: {
    summary: "The mean scores of a test's groups. `by` is `gender` or `fields.KEY`",
    method: 'GET',
    path: '/tests/:id/groups',
    access: 'analysis.read',
    audit: 'trend.viewed',
    query: z.object({ code, by: requiredText('分け方', 100) }),
    output: groupComparison,
    work: 'bulk',
  },
  compareCandidates: {
    summary: "Some of a test's examinees side by side. `examineeIds` are joined with commas",
    method: 'GET',
    path: '/tests/:id/candidates',
    access: 'analysis.read',
    audit: 'candidates.compared',
    query: z.object({
      code,
      examineeIds: z
        .string(candidatesMessage)
        .transform((ids) => [...new Set(ids.toLowerCase().split(','))])
        .pipe(z.array(recordId(candidatesMessage)).max(maxCandidates, candidatesMessage)),
    }),
    output: z.object({ items: z.array(candidate) }),
  },
  proposeWeights: {
    summary: "Weights that tell the chosen examinees from the test's others. Nothing is stored",
    method: 'POST',
    path: '/tests/:id/weight-proposals',
    access: 'analysis.read',
    audit: 'weights.proposed',
    isRepeatable: true,
    body: z.object({
      code,
      examineeIds: chosenExaminees(foldCount, chosenMessage),
    }),
    output: proposal,
    work: 'bulk',
  },
  checkFairness: {
    summary: 'How a cutoff on one measure would treat men and women',
    method: 'GET',
    path: '/tests/:id/fairness',
    access: 'analysis.read',
    audit: 'fairness.checked',
    query: z.object({
      code,
      measure: requiredText('得点', 100),
      cutoff: z.coerce.number<number | string>(cutoffMessage).pipe(cutoff),
    }),
    output: fairness,
    work: 'bulk',
  },
  getInstrumentStatistics: {
    summary: "An instrument version's reliability and item statistics, from those who consented to research",
    method: 'GET',
    path: '/instrument-versions/:id/statistics',
    access: 'instruments.manage',
    audit: 'instrument.analyzed',
    output: itemStatistics,
    work: 'bulk',
  },
});
