import type { Pack } from '../instruments/pack.ts';
import { givesPriorities, rawRangesOf } from '../models/models.ts';
import { type Norm, percentileOf } from './norm.ts';
import type { ProfileScale } from './profile.ts';
import { type ScaleNames, scaleName } from './scale-name.ts';
import type { Score } from './score-sitting.ts';
import { shownScore, shownScoresOf } from './shown-score.ts';
import { errorBand } from './standard-scores.ts';
import { standingsOf } from './standing.ts';
import { at } from './vectors.ts';

export function profileScales(
  pack: Pack,
  score: Score,
  { norm, scaleNames }: { norm: Norm | null; scaleNames: ScaleNames },
): ProfileScale[] {
  const shown = shownScoresOf(pack, score);
  const standings = standingsOf(pack, score);
  const ranges = givesPriorities(pack) ? [] : rawRangesOf(pack);

  return pack.scales.map((scale, index) => {
    const standard = score.scores?.[index];
    const band = errorBand(pack, norm, scale);
    const bandEnd = (side: number): number | null =>
      standard === undefined || band === null ? null : shownScore(standard + side * band);
    const raw = score.raw[scale.id];
    const frequencies = norm?.scales[scale.id]?.frequencies;
    const standing = at(standings, index);
    return {
      id: scale.id,
      name: scaleName(scale, scaleNames),
      description: scale.description,
      score: at(shown, index),
      low: bandEnd(-1),
      high: bandEnd(1),
      rawRange: ranges[index] ?? null,
      percentile: frequencies && raw !== undefined ? percentileOf(frequencies, raw) : null,
      standing,
      interpretation: scale.texts?.[standing].interpretation ?? '',
    };
  });
}
