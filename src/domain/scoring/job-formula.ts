import { at, isComplete, sum } from '../arrays.ts';
import { behaviourValueCode } from '../instruments/elements.ts';
import type { RawRange } from '../models/model.ts';
import { impliedSd } from './fit.ts';
import { type JobWeighting, weightsByInstrument } from './job-profile.ts';
import type { Measure, Term } from './measures.ts';
import { areSameScales } from './weight-elements.ts';

// A job fit joins one weighted sum for each instrument. docs/authoring/scoring.md has the formulas.

interface StandardScoring {
  isRaw: false;
  correlations: number[][] | number;
  /** Half the width of each scale's 90% error band, or null while it is unknown. */
  bands: (number | null)[];
  isErrorAssumed: boolean;
}

interface RawScoring {
  isRaw: true;
  ranges: RawRange[];
  /** How many points a scale's whole range counts as. */
  pointsPerRange: number;
  /** Half the width of each scale's assumed 90% error band, as a share of its range. */
  bandShares: number[];
}

/** What a job fit needs to know of a test's part. It holds no question or key, so a browser may have it. */
export interface JobBasis {
  code: string;
  parallelTo?: string;
  scaleIds: string[];
  normId: string | null;
  scoring: StandardScoring | RawScoring;
}

/** One instrument's weighted sum, before it is scaled. */
interface PartSum extends Pick<Measure, 'terms' | 'margin' | 'isErrorAssumed'> {
  /** The sum that gives a fit of 50. */
  centre: number;
  /** How much more gives a fit of 60. */
  spread: number;
}

/** A smaller spread is rounding noise: equal weights on all of a person's priorities give everyone the same sum. */
const leastSpread = 1e-4;

function termsOf({ code, scaleIds, scoring: { isRaw } }: JobBasis, weights: number[]): Term[] {
  return scaleIds
    .map((scaleId, index) => ({ code, scaleId, index, isRaw, weight: at(weights, index) }))
    .filter(({ weight }) => weight !== 0);
}

function standardSum(basis: JobBasis, scoring: StandardScoring, weights: number[]): PartSum {
  const terms = termsOf(basis, weights);
  const errors = terms.map(({ index, weight }) => {
    const band = at(scoring.bands, index);
    return band === null ? null : band * weight;
  });
  return {
    terms,
    centre: 50 * sum(weights),
    spread: impliedSd(weights, scoring.correlations),
    margin: isComplete(errors) ? Math.hypot(...errors) : null,
    isErrorAssumed: scoring.isErrorAssumed,
  };
}

/** Without a norm, a scale counts by its position in its own range. The sum is then a weighted mean of positions. */
function rawSum(basis: JobBasis, scoring: RawScoring, weights: number[]): PartSum {
  const { ranges, pointsPerRange, bandShares } = scoring;
  const perRawPoint = ranges.map(
    ({ min, max }, index) => (at(weights, index) * pointsPerRange) / (max - min),
  );
  return {
    terms: termsOf(basis, perRawPoint),
    centre: sum(ranges.map(({ min, max }, index) => (at(perRawPoint, index) * (min + max)) / 2)),
    spread: 10 * sum(weights.map(Math.abs)),
    margin: pointsPerRange * Math.hypot(...bandShares.map((share, index) => share * at(weights, index))),
    isErrorAssumed: true,
  };
}

/** The part that has an instrument's weighted scales: the instrument itself, or else a parallel form of it. */
function basisFor(profile: JobWeighting, code: string, bases: JobBasis[]): JobBasis | undefined {
  const usable = bases.filter((basis) => {
    if (code === behaviourValueCode) return areSameScales(basis.scaleIds, profile.scaleIds);
    const isForm = basis.code === code || basis.parallelTo === code;
    return isForm && Object.keys(profile.otherWeights[code] ?? {}).every((id) => basis.scaleIds.includes(id));
  });
  return usable.find((basis) => basis.code === code) ?? usable[0];
}

/** The sum of each instrument that the profile weighs. It is null where the test cannot give it. */
function sumsOf(profile: JobWeighting, bases: JobBasis[]): { code: string; partSum: PartSum | null }[] {
  return Object.entries(weightsByInstrument(profile)).map(([code, byScale]) => {
    const basis = basisFor(profile, code, bases);
    if (!basis) return { code, partSum: null };

    const { scaleIds, scoring, normId } = basis;
    const weights = scaleIds.map((id) => byScale[id] ?? 0);
    if (scoring.isRaw) return { code, partSum: rawSum(basis, scoring, weights) };

    const partSum = standardSum(basis, scoring, weights);
    if (code === behaviourValueCode && normId === profile.normId) {
      partSum.centre = profile.mean ?? partSum.centre;
      partSum.spread = profile.sd ?? partSum.spread;
    }
    return { code, partSum: partSum.spread > leastSpread ? partSum : null };
  });
}

/** The codes of the instruments that a profile weighs and a test lacks, or has in a version with other scales. */
export function missingCodes(profile: JobWeighting, bases: JobBasis[]): string[] {
  return sumsOf(profile, bases).flatMap(({ code, partSum }) => (partSum ? [] : code));
}

export type JobFormula = Pick<Measure, 'offset' | 'terms' | 'margin' | 'isErrorAssumed'>;

/** A profile's fit for the people of one test. Null unless the test gives every weighted scale. */
export function jobFormula(profile: JobWeighting, bases: JobBasis[]): JobFormula | null {
  const sums = sumsOf(profile, bases).map(({ partSum }) => partSum);
  if (sums.length === 0 || !isComplete(sums)) return null;

  const spread = Math.hypot(...sums.map((each) => each.spread));
  const scaled = (value: number): number => (10 * value) / spread;
  const margins = sums.map(({ margin }) => margin);
  return {
    offset: 50 - scaled(sum(sums.map(({ centre }) => centre))),
    terms: sums.flatMap(({ terms }) => terms).map((term) => ({ ...term, weight: scaled(term.weight) })),
    margin: isComplete(margins) ? scaled(Math.hypot(...margins)) : null,
    isErrorAssumed: isComplete(margins) && sums.some((each) => each.isErrorAssumed),
  };
}
