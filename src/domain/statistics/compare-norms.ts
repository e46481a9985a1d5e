import type { Pack } from '../instruments/pack.ts';
import type { Norm } from '../scoring/norm.ts';
import { errorBand, standardScore } from '../scoring/standard-scores.ts';
import { type NormRow, normTable } from './build-norm.ts';

export interface ScaleComparison {
  id: string;
  /** The new norm's mean and SD, in raw units. */
  mean: number;
  sd: number;
  reliability: number | null;
  /** Half the 90% error band, under the new norm and under the current one. */
  band: number | null;
  currentBand: number | null;
  /** The current standard scores of those who get 40, 50 and 60 under the new norm. Null if there are none yet. */
  current: { low: number; middle: number; high: number } | null;
  table: (NormRow & { currentScore: number | null })[];
}

/** Compares two norms in standard scores, since the current one may be a conversion table without a mean or SD. */
export function compareNorms(pack: Pack, norm: Norm, currentNorm: Norm | null): ScaleComparison[] {
  return pack.scales.flatMap((scale) => {
    const normed = norm.scales[scale.id];
    if (!normed) return [];
    const { mean, sd, reliability } = normed;
    const now = (raw: number): number | null => standardScore(pack, currentNorm, scale, raw);
    const [low, middle, high] = [now(mean - sd), now(mean), now(mean + sd)];

    return {
      id: scale.id,
      mean,
      sd,
      reliability,
      band: errorBand(pack, norm, scale),
      currentBand: errorBand(pack, currentNorm, scale),
      current: low === null || middle === null || high === null ? null : { low, middle, high },
      table: normTable(normed).map((row) => ({ ...row, currentScore: now(row.raw) })),
    };
  });
}
