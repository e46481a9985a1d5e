import { dot, sum } from '../arrays.ts';
import type { Pack } from '../instruments/pack.ts';
import { comparesScales } from '../instruments/questions.ts';
import type { Norm } from './norm.ts';
import { toOneDecimal } from './shown-score.ts';

export interface Weighting {
  /** The name of the weight master that these weights were copied from. */
  name?: string;
  /** One weight for each scale, in scale order. */
  weights: number[];
  /** The mean and SD of the weighted sum. Null takes the value that the weights imply. */
  mean: number | null;
  sd: number | null;
}

/** A norm's correlations between the scales, or one value assumed for every pair. */
type Correlations = number[][] | number;

/** Gives the mean correlation between `count` scores whose sum is constant. */
const priorityCorrelation = (count: number): number => -1 / (count - 1);

export function correlationsFor(pack: Pack, norm: Norm | null): Correlations {
  return norm?.correlations ?? (comparesScales(pack) ? priorityCorrelation(pack.scales.length) : 0);
}

/** Gives the SD of the weighted sum of standard scores: 10·√(wᵀ·Corr·w). */
export function impliedSd(weights: number[], correlations: Correlations): number {
  if (typeof correlations !== 'number') {
    const weightedRows = correlations.map((row) => dot(row, weights));
    return 10 * Math.sqrt(dot(weights, weightedRows));
  }
  const squares = dot(weights, weights);
  return 10 * Math.sqrt(squares + correlations * (sum(weights) ** 2 - squares));
}

function spreadOf({ weights, sd }: Weighting, correlations: Correlations): number {
  const spread = sd ?? impliedSd(weights, correlations);
  if (!(spread > 0)) throw new RangeError('The SD of a fit must be above 0');
  return spread;
}

/** What one point on each scale adds to the fit. */
export function fitSlopes(weighting: Weighting, correlations: Correlations): number[] {
  const spread = spreadOf(weighting, correlations);
  return weighting.weights.map((weight) => (10 * weight) / spread);
}

/** How closely unclamped scores follow a set of weights, as a standard score. */
export function fitOf(
  scores: number[],
  weighting: Weighting,
  correlations: Correlations = priorityCorrelation(weighting.weights.length),
): number {
  const { weights, mean } = weighting;
  if (weights.length !== scores.length) throw new RangeError('A fit needs one weight for each scale');
  if (new Set(weights).size < 2) throw new RangeError('The weights must not all be equal');
  const spread = spreadOf(weighting, correlations);
  return 50 + (10 * (dot(weights, scores) - (mean ?? 50 * sum(weights)))) / spread;
}

/** Gives a fit's level, from 1 to 5. The fit is rounded as shown, and a value on a cut takes the higher level. */
export function levelOf(pack: Pack, fit: number): number {
  const shown = toOneDecimal(fit);
  return 1 + pack.levelCuts.filter((cut) => shown >= cut).length;
}

/** The ids of the scales that count towards stress coexistence. */
export function stressScaleIds({ stress }: Pack, withOptionalScale: boolean): string[] {
  if (!stress) return [];
  return withOptionalScale && stress.optionalScale ? [...stress.scales, stress.optionalScale] : stress.scales;
}

/** Stress coexistence is the fit to a weight of 1 on each stress scale and 0 on the others. */
export function stressWeighting(pack: Pack, withOptionalScale: boolean): Weighting {
  const counted = stressScaleIds(pack, withOptionalScale);
  return { weights: pack.scales.map(({ id }) => Number(counted.includes(id))), mean: null, sd: null };
}
