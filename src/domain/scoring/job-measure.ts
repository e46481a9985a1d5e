import { at, isComplete, sum, tolerance } from '../arrays.ts';
import { behaviourValueCode } from '../instruments/elements.ts';
import type { Pack } from '../instruments/pack.ts';
import { hasRightAnswers } from '../instruments/questions.ts';
import type { RawRange } from '../models/model.ts';
import { rawRangesOf } from '../models/models.ts';
import { correlationsFor, impliedSd, type Weighting } from './fit.ts';
import { type JobProfile, type JobWeighting, weightsByInstrument } from './job-profile.ts';
import { givesStandardScores, type Measure, measureKeys, type Term } from './measures.ts';
import type { Norm } from './norm.ts';
import { standardAxis } from './score-axis.ts';
import { errorBand, isErrorAssumed } from './standard-scores.ts';
import { areSameScales, scaleIdsOf } from './weight-elements.ts';

// A job fit joins one weighted sum for each instrument. docs/authoring/scoring.md has the formulas.

export interface JobPart {
  pack: Pack;
  norm: Norm | null;
  normId: string | null;
}

/**
 * A raw score's whole range counts as this many points, which gives it about the influence of a standard score.
 * A number right gets fewer, because people spread over more of its range than over that of a rating.
 */
const pointsPerRange = (pack: Pack): number => (hasRightAnswers(pack) ? 40 : 50);

/** One instrument's weighted sum, before it is scaled. */
interface PartSum {
  terms: Term[];
  /** The sum that gives a fit of 50, and how much more gives 60. */
  centre: number;
  spread: number;
  margin: number | null;
  isErrorAssumed: boolean;
}

function termsOf({ code, scales }: Pack, weights: number[], isRaw: boolean): Term[] {
  return scales
    .map(({ id }, index) => ({ code, scaleId: id, index, isRaw, weight: at(weights, index) }))
    .filter(({ weight }) => weight !== 0);
}

function standardSum({ pack, norm }: JobPart, { weights, mean, sd }: Weighting): PartSum {
  const terms = termsOf(pack, weights, false);
  const errors = terms.map(({ index, weight }) => {
    const band = errorBand(pack, norm, at(pack.scales, index));
    return band === null ? null : band * weight;
  });
  return {
    terms,
    centre: mean ?? 50 * sum(weights),
    spread: sd ?? impliedSd(weights, correlationsFor(pack, norm)),
    margin: isComplete(errors) ? Math.hypot(...errors) : null,
    isErrorAssumed: isErrorAssumed(pack, norm),
  };
}

// Finding the ranges reads every item of a pack, and a customer may have hundreds of profiles.
const knownRanges = new WeakMap<Pack, RawRange[]>();

/** Without a norm, a scale counts by its position in its own range. The sum is then a weighted mean of positions. */
function rawSum({ pack }: JobPart, weights: number[]): PartSum {
  const ranges = knownRanges.get(pack) ?? rawRangesOf(pack);
  knownRanges.set(pack, ranges);
  const perRawPoint = ranges.map(
    ({ min, max }, index) => (at(weights, index) * pointsPerRange(pack)) / (max - min),
  );
  return {
    terms: termsOf(pack, perRawPoint, true),
    centre: sum(ranges.map(({ min, max }, index) => (at(perRawPoint, index) * (min + max)) / 2)),
    spread: 10 * sum(weights.map(Math.abs)),
    margin: null,
    isErrorAssumed: false,
  };
}

/** The part that has an instrument's weighted scales: the instrument itself, or else a parallel form of it. */
function partFor(profile: JobWeighting, code: string, parts: JobPart[]): JobPart | undefined {
  const usable = parts.filter(({ pack }) => {
    if (pack.notForSelection) return false;
    const scaleIds = scaleIdsOf(pack);
    if (code === behaviourValueCode) return areSameScales(scaleIds, profile.scaleIds);
    const isForm = pack.code === code || pack.parallelTo === code;
    return isForm && Object.keys(profile.otherWeights[code] ?? {}).every((id) => scaleIds.includes(id));
  });
  return usable.find(({ pack }) => pack.code === code) ?? usable[0];
}

/** The sum of each instrument that the profile weighs. It is null where the test cannot give it. */
function sumsOf(profile: JobWeighting, parts: JobPart[]): { code: string; partSum: PartSum | null }[] {
  return Object.entries(weightsByInstrument(profile)).map(([code, byScale]) => {
    const part = partFor(profile, code, parts);
    if (!part) return { code, partSum: null };

    const weights = part.pack.scales.map(({ id }) => byScale[id] ?? 0);
    const takesTyped = code === behaviourValueCode && part.normId === profile.normId;
    const { mean, sd } = takesTyped ? profile : { mean: null, sd: null };
    const partSum = givesStandardScores(part)
      ? standardSum(part, { weights, mean, sd })
      : rawSum(part, weights);
    // Equal weights on all of a person's priorities give everyone the same sum.
    return { code, partSum: partSum.spread > Math.sqrt(tolerance) ? partSum : null };
  });
}

/** The codes of the instruments that a profile weighs and a test lacks, or has in a version with other scales. */
export function missingInstruments(profile: JobWeighting, parts: JobPart[]): string[] {
  return sumsOf(profile, parts).flatMap(({ code, partSum }) => (partSum ? [] : code));
}

/** A profile's fit for the people of one test. Null unless the test gives every weighted scale. */
export function jobMeasure(profile: JobProfile, parts: JobPart[]): Measure | null {
  const sums = sumsOf(profile, parts).map(({ partSum }) => partSum);
  if (sums.length === 0 || !isComplete(sums)) return null;

  const spread = Math.hypot(...sums.map((each) => each.spread));
  const scaled = (value: number): number => (10 * value) / spread;
  const terms = sums.flatMap((each) => each.terms).map((term) => ({ ...term, weight: scaled(term.weight) }));
  const margins = sums.map(({ margin }) => margin);
  return {
    key: measureKeys.job(profile.id),
    kind: 'job',
    label: profile.name,
    offset: 50 - scaled(sum(sums.map(({ centre }) => centre))),
    terms,
    isRaw: false,
    // With a raw score in it, 50 is no group's mean, so the axis marks nothing there.
    axis: countsRawScores({ terms }) ? { ...standardAxis, reference: null } : standardAxis,
    margin: isComplete(margins) ? scaled(Math.hypot(...margins)) : null,
    isErrorAssumed: isComplete(margins) && sums.some((each) => each.isErrorAssumed),
  };
}

/** The fits that one test's people have, in the order of the profiles. */
export function jobMeasures(profiles: JobProfile[], parts: JobPart[]): Measure[] {
  return profiles.flatMap((profile) => jobMeasure(profile, parts) ?? []);
}

export function countsRawScores({ terms }: Pick<Measure, 'terms'>): boolean {
  return terms.some(({ isRaw }) => isRaw);
}

/** Says what a job fit is and is not, wherever one is shown. */
export function jobFitCaution(hasRawScores: boolean): string {
  const meaning =
    '適合度は、回答が職種プロファイルの重みにどれだけ沿うかを示します。入社後の活躍の予測ではありません。';
  const raw = '基準集団のない検査は素点で数えるため、50は平均ではなく、職種どうしの差も目安です。';
  return hasRawScores ? meaning + raw : meaning;
}
