import type { Pack } from '../instruments/pack.ts';
import { correlationsFor, fitOf, type Weighting } from '../scoring/fit.ts';
import { measureKeys } from '../scoring/measures.ts';
import type { Norm } from '../scoring/norm.ts';
import { rawRangesOf } from '../scoring/raw-scores.ts';
import { type ScaleNames, scaleName } from '../scoring/scale-name.ts';
import { rawAxis, type ScoreAxis, standardAxis } from '../scoring/score-axis.ts';
import { shownScore, toOneDecimal } from '../scoring/shown-score.ts';
import { convertsByItself, standardScore } from '../scoring/standard-scores.ts';

/** What a test's part scores by. */
export interface Yardstick {
  pack: Pack;
  norm: Norm | null;
  weights: Weighting | null;
  scaleNames: ScaleNames;
}

export type RawScores = Record<string, number>;

/** Worked out from raw scores, so that people scored under different norms stand on one yardstick. */
export interface GroupMeasure {
  key: string;
  label: string;
  /** Neither rounded nor clamped. */
  exact(raw: RawScores): number;
  /** As the examinee list shows it. */
  shown(raw: RawScores): number;
}

export function givesStandardScores({ pack, norm }: Yardstick): boolean {
  return norm !== null || convertsByItself(pack);
}

export function axisOf(yardstick: Yardstick): ScoreAxis {
  return givesStandardScores(yardstick) ? standardAxis : rawAxis(rawRangesOf(yardstick.pack));
}

/** For a mean or a median of unclamped scores, which is shown within the scale like any score. */
export function withinAxis({ min, max }: ScoreAxis, value: number): number {
  return Math.min(max, Math.max(min, value));
}

export function scaleMeasures(yardstick: Yardstick): GroupMeasure[] {
  const { pack, norm, scaleNames } = yardstick;
  const converts = givesStandardScores(yardstick);
  const show = converts ? shownScore : toOneDecimal;

  return pack.scales.map((scale) => {
    const exact = (raw: RawScores): number => {
      const value = raw[scale.id] ?? Number.NaN;
      return (converts ? standardScore(pack, norm, scale, value) : null) ?? value;
    };
    return {
      key: measureKeys.scale(pack.code, scale.id),
      label: scaleName(scale, scaleNames),
      exact,
      shown: (raw) => show(exact(raw)),
    };
  });
}

/** Null without weights or standard scores. */
export function fitMeasure(yardstick: Yardstick): GroupMeasure | null {
  const { pack, norm, weights } = yardstick;
  const scales = scaleMeasures(yardstick);
  if (!weights || !givesStandardScores(yardstick)) return null;

  const correlations = correlationsFor(pack, norm);
  const exact = (raw: RawScores): number => {
    const scores = scales.map((scale) => scale.exact(raw));
    return fitOf(scores, weights, correlations);
  };
  const shown = (raw: RawScores): number => shownScore(exact(raw));
  return { key: measureKeys.fit(pack.code), label: '適合度', exact, shown };
}

/** The fit where the part has one, then each scale. */
export function groupMeasures(yardstick: Yardstick): GroupMeasure[] {
  const fit = fitMeasure(yardstick);
  return [...(fit ? [fit] : []), ...scaleMeasures(yardstick)];
}
