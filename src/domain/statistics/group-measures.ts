import type { Pack } from '../instruments/pack.ts';
import { rawRangesOf } from '../models/models.ts';
import { correlationsFor, fitOf, type Weighting } from '../scoring/fit.ts';
import { exactValue, givesStandardScores, measureKeys, shownValue, totalOf } from '../scoring/measures.ts';
import type { Norm } from '../scoring/norm.ts';
import { type ScaleNames, scaleName } from '../scoring/scale-name.ts';
import { rawAxis, type ScoreAxis, standardAxis } from '../scoring/score-axis.ts';
import { shownScore, toOneDecimal } from '../scoring/shown-score.ts';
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
export interface GroupMeasure {
  key: string;
  label: string;
  axis: ScoreAxis;
  /** The score, neither rounded nor clamped. */
  exact(raw: RawScores): number;
  /** The score as the examinee list shows it. */
  shown(raw: RawScores): number;
}

export function axisOf(scoring: Scoring): ScoreAxis {
  return givesStandardScores(scoring) ? standardAxis : rawAxis(rawRangesOf(scoring.pack));
}

/** Clamps a mean or a median of exact scores to the axis, as any shown score is. */
export function withinAxis({ min, max }: ScoreAxis, value: number): number {
  return Math.min(max, Math.max(min, value));
}

export function scaleMeasures(scoring: Scoring): GroupMeasure[] {
  const { pack, norm, scaleNames } = scoring;
  const converts = givesStandardScores(scoring);
  const show = converts ? shownScore : toOneDecimal;

  return pack.scales.map((scale) => {
    const exact = (raw: RawScores): number => {
      const value = raw[scale.id] ?? Number.NaN;
      return (converts ? standardScore(pack, norm, scale, value) : null) ?? value;
    };
    return {
      key: measureKeys.scale(pack.code, scale.id),
      label: scaleName(scale, scaleNames),
      axis: axisOf(scoring),
      exact,
      shown: (raw) => show(exact(raw)),
    };
  });
}

/** The fit as a measure. Null for a part without weights or standard scores. */
export function fitMeasure(scoring: Scoring): GroupMeasure | null {
  const { pack, norm, weights } = scoring;
  const scales = scaleMeasures(scoring);
  if (!weights || !givesStandardScores(scoring)) return null;

  const correlations = correlationsFor(pack, norm);
  const exact = (raw: RawScores): number => {
    const scores = scales.map((scale) => scale.exact(raw));
    return fitOf(scores, weights, correlations);
  };
  const shown = (raw: RawScores): number => shownScore(exact(raw));
  return { key: measureKeys.fit(pack.code), label: '適合度', axis: standardAxis, exact, shown };
}

/** The fit where the part has one, then each scale. */
export function groupMeasures(scoring: Scoring): GroupMeasure[] {
  const fit = fitMeasure(scoring);
  return [...(fit ? [fit] : []), ...scaleMeasures(scoring)];
}

/** A keyed pack's total. Without a norm it is the number right, on a longer axis than the scales'. */
export function totalMeasure(scoring: Scoring): GroupMeasure | null {
  const total = totalOf(scoring);
  if (!total) return null;

  const scales = scaleMeasures(scoring);
  const exact = (raw: RawScores): number => {
    const scores = scales.map((scale) => scale.exact(raw));
    return exactValue(total, { [scoring.pack.code]: { raw, scores } }) ?? Number.NaN;
  };
  return {
    key: total.key,
    label: total.label,
    axis: total.axis,
    exact,
    shown: (raw) => shownValue(total, exact(raw)),
  };
}

/** The total where the part has one, then the measures that share the part's axis. */
export function analysedMeasures(scoring: Scoring): GroupMeasure[] {
  const total = totalMeasure(scoring);
  return [...(total ? [total] : []), ...groupMeasures(scoring)];
}
