import type { ModelName } from '../instruments/kinds.ts';
import type { Answers, Draw, Pack } from '../instruments/pack.ts';
import { chosenValues, comparesScales, hasRightAnswers } from '../instruments/questions.ts';
import { leastSquares } from './least-squares.ts';
import type { Model, RawRange, RawScores } from './model.ts';
import { mean, points } from './points.ts';

export const models: Record<ModelName, Model> = { points, mean, leastSquares };

/** Scores answers that may have blanks, as on paper. If the items compare scales, one blank voids every score. */
export function rawScoresOf(pack: Pack, answers: Answers, draw: Draw = []): RawScores {
  if (comparesScales(pack) && chosenValues(pack, answers).includes(null)) {
    return { raw: pack.scales.map(() => null), consistency: null };
  }
  return models[pack.model].score(pack, answers, draw);
}

// Lists ask for the ranges once for each person, and a pack never changes.
const rangesByPack = new WeakMap<Pack, RawRange[]>();

export function rawRangesOf(pack: Pack): RawRange[] {
  const ranges = rangesByPack.get(pack) ?? models[pack.model].ranges(pack);
  rangesByPack.set(pack, ranges);
  return ranges;
}

export function givesPriorities(pack: Pack): boolean {
  return models[pack.model].givesPriorities;
}

/** What a pack's scores stand for, which decides the words and the report layouts around them. */
export type Meaning = 'priorities' | 'tendencies' | 'performance';

export function meaningOf(pack: Pack): Meaning {
  if (givesPriorities(pack)) return 'priorities';
  return hasRightAnswers(pack) ? 'performance' : 'tendencies';
}
