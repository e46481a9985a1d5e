import { at } from '../arrays.ts';
import type { Pack } from '../instruments/pack.ts';
import { givesPriorities, rawRangesOf } from '../models/models.ts';
import { assess } from './assessment.ts';
import { assessmentCautions, cautionFor, cautionsFor } from './cautions.ts';
import { stressScaleIds, type Weighting } from './fit.ts';
import { type Norm, normLabel, percentileOf } from './norm.ts';
import type { Profile, ProfileScale } from './profile.ts';
import { flagLabels } from './profile.ts';
import { type ScaleNames, scaleName } from './scale-name.ts';
import { rawAxis, standardAxis } from './score-axis.ts';
import type { Score } from './score-sitting.ts';
import { shownScore, shownScoresOf } from './shown-score.ts';
import { errorBand, isErrorAssumed } from './standard-scores.ts';
import { standingLabelsOf, standingsOf, topIdsOf } from './standing.ts';

const unnamedWeights = 'この検査の重み付け';

interface Settings {
  /** The norm that the score was computed with. */
  norm: Norm | null;
  scaleNames: ScaleNames;
  weights?: Weighting | null;
  stressUsesThree?: boolean;
}

function profileScales(pack: Pack, score: Score, { norm, scaleNames }: Settings): ProfileScale[] {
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

/** Describes the top scales. A `tendency` text assumes a high standing, so the others get their interpretation. */
function topScales(pack: Pack, score: Score, scales: ProfileScale[]): Profile['top'] {
  return topIdsOf(pack, score).map((id) => {
    const index = scales.findIndex((scale) => scale.id === id);
    const { name, score: shown, standing, interpretation } = at(scales, index);
    const { tendency } = at(pack.scales, index);
    return {
      id,
      name,
      score: shown,
      tendency: tendency && (standing === 'high' ? tendency : interpretation),
    };
  });
}

export function buildProfile(
  pack: Pack,
  score: Score,
  { norm, scaleNames, weights = null, stressUsesThree = false }: Settings,
): Profile {
  const scales = profileScales(pack, score, { norm, scaleNames });
  const stressIds = score.scores ? stressScaleIds(pack, stressUsesThree) : [];
  const assessment = {
    ...assess({ pack, norm, weights, stressUsesThree }, score.scores),
    weightsName: score.scores && weights && (weights.name ?? unnamedWeights),
    stressScales: scales.filter(({ id }) => stressIds.includes(id)).map(({ name }) => name),
  };

  return {
    code: pack.code,
    instrumentName: pack.name,
    version: pack.version,
    isSample: pack.isSample,
    notForSelection: pack.notForSelection,
    showsPriorities: givesPriorities(pack),
    isRaw: !score.scores,
    isErrorAssumed: isErrorAssumed(pack, norm),
    standingLabels: standingLabelsOf(pack, !score.scores),
    axis: score.scores ? standardAxis : rawAxis(rawRangesOf(pack)),
    scales,
    top: topScales(pack, score, scales),
    assessment,
    consistency: score.consistency,
    flags: score.flags.map((code) => ({ code, label: flagLabels[code] })),
    normLabel: normLabel(pack, norm),
    caution: cautionFor([pack], { showsFit: assessment.fit !== null }),
    cautions: [...cautionsFor(pack, score, norm), ...assessmentCautions(assessment)],
  };
}
