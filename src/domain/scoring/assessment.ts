import { at, isComplete } from '../arrays.ts';
import type { Pack } from '../instruments/pack.ts';
import { correlationsFor, fitOf, fitSlopes, levelOf, stressWeighting, type Weighting } from './fit.ts';
import type { Norm } from './norm.ts';
import { shownScore } from './shown-score.ts';
import { errorBand, isErrorAssumed } from './standard-scores.ts';

/** The 90% error band of a fit, with its ends as they are shown and the level of each end. */
export interface LevelBand {
  low: number;
  high: number;
  lowLevel: number;
  highLevel: number;
  isAssumed: boolean;
}

export interface AssessedFit {
  /** The fit as it is shown: one decimal, within 20 to 80. */
  score: number;
  level: number;
  /** The band is null while any scale's error is unknown. */
  band: LevelBand | null;
}

export interface Assessment {
  /** The fit, its level and its band are all null without weights. */
  fit: number | null;
  level: number | null;
  fitBand: LevelBand | null;
  /** The stress level and its band are null for a pack without stress scales. */
  stressLevel: number | null;
  stressBand: LevelBand | null;
}

interface Basis {
  pack: Pack;
  norm: Norm | null;
}

export interface PartSettings extends Basis {
  weights: Weighting | null;
  stressUsesThree: boolean;
}

/** Measures how well unclamped scores fit a weighting. The band treats the scales' errors as independent. */
export function assessFit({ pack, norm }: Basis, scores: number[], weighting: Weighting): AssessedFit {
  const correlations = correlationsFor(pack, norm);
  const fit = fitOf(scores, weighting, correlations);
  const shown = { score: shownScore(fit), level: levelOf(pack, fit) };
  const errors = pack.scales.map((scale) => errorBand(pack, norm, scale));
  if (!isComplete(errors)) return { ...shown, band: null };

  const slopes = fitSlopes(weighting, correlations);
  const margin = Math.hypot(...errors.map((error, index) => error * at(slopes, index)));
  const band = {
    low: shownScore(fit - margin),
    high: shownScore(fit + margin),
    lowLevel: levelOf(pack, fit - margin),
    highLevel: levelOf(pack, fit + margin),
    isAssumed: isErrorAssumed(pack, norm),
  };
  return { ...shown, band };
}

/** Works out a person's fit and stress level under a part's settings. They are computed on reading, never stored. */
export function assess(settings: PartSettings, scores: number[] | null): Assessment {
  const { pack, weights, stressUsesThree } = settings;
  const fit = scores && weights && assessFit(settings, scores, weights);
  const stress = scores && pack.stress && assessFit(settings, scores, stressWeighting(pack, stressUsesThree));
  return {
    fit: fit?.score ?? null,
    level: fit?.level ?? null,
    fitBand: fit?.band ?? null,
    stressLevel: stress?.level ?? null,
    stressBand: stress?.band ?? null,
  };
}
