import { at } from '../arrays.ts';
import type { Pack } from '../instruments/pack.ts';
import type { Weighting } from '../scoring/fit.ts';
import {
  type Measure,
  ownFitOf,
  scalesOf,
  shownValue,
  type Term,
  totalOf,
  weightedSum,
} from '../scoring/measures.ts';
import type { Norm } from '../scoring/norm.ts';
import type { ScaleNames } from '../scoring/scale-name.ts';
import type { ScoreAxis } from '../scoring/score-axis.ts';
import { standardScore } from '../scoring/standard-scores.ts';

/** The pack, norm, weights and scale names by which a test's part is scored. */
export interface Scoring {
  pack: Pack;
  norm: Norm | null;
  weights: Weighting | null;
  scaleNames: ScaleNames;
}

export type RawScores = Record<string, number>;

/** A scale, the fit or the total. It is worked out from raw scores, so that people scored under different norms compare. */
export interface GroupMeasure extends Pick<Measure, 'key' | 'kind' | 'label' | 'axis' | 'isRaw'> {
  /** The score, neither rounded nor clamped. */
  exact(raw: RawScores): number;
  /** The score as the examinee list shows it. */
  shown(raw: RawScores): number;
}

/** The axis that the part's scales and its fit share. */
export function axisOf(scoring: Scoring): ScoreAxis {
  return at(scalesOf(scoring), 0).axis;
}

/** Clamps a mean or a median of exact scores to the axis, as any shown score is. */
export function withinAxis({ min, max }: ScoreAxis, value: number): number {
  return Math.min(max, Math.max(min, value));
}

function fromRawScores({ pack, norm }: Scoring, measure: Measure): GroupMeasure {
  const { key, kind, label, axis, isRaw } = measure;
  const scoreOf = (raw: RawScores, term: Term): number | null => {
    const value = raw[term.scaleId] ?? Number.NaN;
    return term.isRaw ? value : standardScore(pack, norm, at(pack.scales, term.index), value);
  };
  const exact = (raw: RawScores): number => weightedSum(measure, (term) => scoreOf(raw, term)) ?? Number.NaN;
  return { key, kind, label, axis, isRaw, exact, shown: (raw) => shownValue(measure, exact(raw)) };
}

export function scaleMeasures(scoring: Scoring): GroupMeasure[] {
  return scalesOf(scoring).map((scale) => fromRawScores(scoring, scale));
}

/** The fit as a measure. Null for a part without weights or standard scores. */
export function fitMeasure(scoring: Scoring): GroupMeasure | null {
  const fit = ownFitOf(scoring);
  return fit && fromRawScores(scoring, fit);
}

/** The fit where the part has one, then each scale. */
export function groupMeasures(scoring: Scoring): GroupMeasure[] {
  const fit = fitMeasure(scoring);
  return [...(fit ? [fit] : []), ...scaleMeasures(scoring)];
}

/** A keyed pack's total. Without a norm it is the number right, on a longer axis than the scales'. */
export function totalMeasure(scoring: Scoring): GroupMeasure | null {
  const total = totalOf(scoring);
  return total && fromRawScores(scoring, total);
}

/** The total where the part has one, then the measures that share the part's axis. */
export function analysedMeasures(scoring: Scoring): GroupMeasure[] {
  const total = totalMeasure(scoring);
  return [...(total ? [total] : []), ...groupMeasures(scoring)];
}
