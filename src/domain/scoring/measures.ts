import { at, isComplete, sum } from '../arrays.ts';
import { hasRightAnswers } from '../instruments/questions.ts';
import type { RawRange } from '../models/model.ts';
import { givesPriorities, rawRangesOf } from '../models/models.ts';
import type { PartSettings } from './assessment.ts';
import { stressName } from './assessment-facts.ts';
import { correlationsFor, fitSlopes, stressScaleIds, stressWeighting, type Weighting } from './fit.ts';
import { type ScaleNames, scaleName } from './scale-name.ts';
import { rawAxis, type ScoreAxis, standardAxis } from './score-axis.ts';
import { shownScore, toOneDecimal } from './shown-score.ts';
import { convertsByItself, errorBand, errorText, isErrorAssumed } from './standard-scores.ts';

export type ScoredPart = PartSettings & { scaleNames: ScaleNames };

type NormedPack = Pick<ScoredPart, 'pack' | 'norm'>;

export const measureKinds = ['total', 'fit', 'stress', 'scale', 'job'] as const;

/** One scale's share in a measure. */
export interface Term {
  /** The instrument code of the part, and the scale's id and place in its pack. */
  code: string;
  scaleId: string;
  index: number;
  /** Whether the weight multiplies the raw score, and not the standard score. */
  isRaw: boolean;
  weight: number;
}

/**
 * A score that people can be sorted, filtered and cut by. Its value is `offset` plus the weighted sum of its terms,
 * so the database can work it out too.
 */
export interface Measure {
  /** The measure's key, such as `BMS.total`, `PFS.fit`, `PFS.scales.challenge` or `jobs.ID`. */
  key: string;
  kind: (typeof measureKinds)[number];
  label: string;
  offset: number;
  terms: Term[];
  /** Whether the value is in a pack's raw points. Any other value is shown within 20 to 80. */
  isRaw: boolean;
  axis: ScoreAxis;
  /** Half the width of the 90% error band, or null while it is unknown. */
  margin: number | null;
  isErrorAssumed: boolean;
  /** The error band of a scale, as text. A fit has none here, because its band comes with each person's levels. */
  error?: string;
}

export const measureKeys = {
  total: (code: string): string => `${code}.total`,
  fit: (code: string): string => `${code}.fit`,
  stress: (code: string): string => `${code}.stress`,
  scale: (code: string, scaleId: string): string => `${code}.scales.${scaleId}`,
  job: (profileId: string): string => `jobs.${profileId}`,
};

export function givesStandardScores({ pack, norm }: NormedPack): boolean {
  return norm !== null || convertsByItself(pack);
}

type Formula = Omit<Measure, 'key' | 'kind' | 'label'>;

function termsOf({ pack }: NormedPack, weights: number[], isRaw: boolean): Term[] {
  return pack.scales
    .map(({ id }, index) => ({ code: pack.code, scaleId: id, index, isRaw, weight: at(weights, index) }))
    .filter(({ weight }) => weight !== 0);
}

/** A weighted sum of standard scores. Its band treats the scales' errors as independent. */
function standardFormula(part: NormedPack, slopes: number[], offset: number): Formula {
  const { pack, norm } = part;
  const terms = termsOf(part, slopes, false);
  const errors = terms.map(({ index, weight }) => {
    const band = errorBand(pack, norm, at(pack.scales, index));
    return band === null ? null : band * weight;
  });
  const margin = isComplete(errors) ? Math.hypot(...errors) : null;
  return {
    offset,
    terms,
    isRaw: false,
    axis: standardAxis,
    margin,
    isErrorAssumed: isErrorAssumed(pack, norm),
  };
}

function rawFormula(part: NormedPack, weights: number[], ranges: RawRange[]): Formula {
  const terms = termsOf(part, weights, true);
  return { offset: 0, terms, isRaw: true, axis: rawAxis(ranges), margin: null, isErrorAssumed: false };
}

function fitFormula(part: NormedPack, weighting: Weighting): Formula {
  const slopes = fitSlopes(weighting, correlationsFor(part.pack, part.norm));
  const heaviest = weighting.weights.findIndex((weight) => weight !== 0);
  const pointsPerSum = at(slopes, heaviest) / at(weighting.weights, heaviest);
  const mean = weighting.mean ?? 50 * sum(weighting.weights);
  return standardFormula(part, slopes, 50 - pointsPerSum * mean);
}

/** The number right. Under a norm it is a standard score, whose SD follows from the scales' SDs and correlations. */
function totalFormula(part: NormedPack): Formula {
  const { pack, norm } = part;
  if (norm?.correlations) {
    const weights = pack.scales.map(({ id }) => norm.scales[id]?.sd ?? 0);
    return fitFormula(part, { weights, mean: null, sd: null });
  }
  const ranges = rawRangesOf(pack);
  const range = { min: sum(ranges.map(({ min }) => min)), max: sum(ranges.map(({ max }) => max)) };
  const everyScale = pack.scales.map(() => 1);
  return rawFormula(part, everyScale, [range]);
}

/** A keyed pack's total. Null for any other pack. */
export function totalOf(part: NormedPack): Measure | null {
  if (!hasRightAnswers(part.pack)) return null;
  return { key: measureKeys.total(part.pack.code), kind: 'total', label: '総合', ...totalFormula(part) };
}

function stressMeasure(part: ScoredPart): Measure {
  const { pack, scaleNames, stressUsesThree } = part;
  const ids = stressScaleIds(pack, stressUsesThree);
  const names = pack.scales.filter(({ id }) => ids.includes(id)).map((scale) => scaleName(scale, scaleNames));
  return {
    key: measureKeys.stress(pack.code),
    kind: 'stress',
    label: stressName(names, givesPriorities(pack)),
    ...fitFormula(part, stressWeighting(pack, stressUsesThree)),
  };
}

/** The fit to the part's own weights. Null for a part without weights or standard scores. */
export function ownFitOf(part: NormedPack & Pick<ScoredPart, 'weights'>): Measure | null {
  if (!part.weights || !givesStandardScores(part)) return null;
  return {
    key: measureKeys.fit(part.pack.code),
    kind: 'fit',
    label: '適合度',
    ...fitFormula(part, part.weights),
  };
}

export function scalesOf(part: NormedPack & Pick<ScoredPart, 'scaleNames'>): Measure[] {
  const { pack, scaleNames } = part;
  const ranges = givesStandardScores(part) ? null : rawRangesOf(pack);
  return pack.scales.map((scale) => {
    const weights = pack.scales.map(({ id }) => Number(id === scale.id));
    return {
      key: measureKeys.scale(pack.code, scale.id),
      kind: 'scale',
      label: scaleName(scale, scaleNames),
      error: errorText(part, [scale]),
      ...(ranges ? rawFormula(part, weights, ranges) : standardFormula(part, weights, 0)),
    };
  });
}

/** Lists a part's measures: its total, fit and stress coexistence if it has them, and then each scale. */
export function measuresOf(part: ScoredPart): Measure[] {
  const stress = part.pack.stress && givesStandardScores(part) ? stressMeasure(part) : null;
  return [totalOf(part), ownFitOf(part), stress, ...scalesOf(part)].filter((measure) => measure !== null);
}

/** A person's results by instrument code. */
export type ResultsByCode = Record<
  string,
  { raw: Record<string, number>; scores: number[] | null } | undefined
>;

/** Works a formula out from each term's score, neither rounded nor clamped. It is null if a score is missing. */
export function weightedSum<Each extends Term>(
  { offset, terms }: { offset: number; terms: Each[] },
  scoreOf: (term: Each) => number | null | undefined,
): number | null {
  let total = 0;
  for (const term of terms) {
    const score = scoreOf(term) ?? null;
    if (score === null) return null;
    total += term.weight * score;
  }
  return offset + total;
}

/** A person's value on a measure, neither rounded nor clamped. It is null if a part that it needs has no result. */
export function exactValue(measure: Measure, results: ResultsByCode): number | null {
  return weightedSum(measure, ({ code, scaleId, index, isRaw }) =>
    isRaw ? results[code]?.raw[scaleId] : results[code]?.scores?.[index],
  );
}

/** A value as every list, report and cut-off takes it. */
export function shownValue({ isRaw }: Pick<Measure, 'isRaw'>, exact: number): number {
  return isRaw ? toOneDecimal(exact) : shownScore(exact);
}

/** The orders that every test's list of examinees offers, besides its scores. */
export const plainSorts = ['number', 'kana', 'testedAt'] as const;
export type PlainSort = (typeof plainSorts)[number];
