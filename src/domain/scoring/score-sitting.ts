import type { Answers, Draw, Pack } from '../instruments/pack.ts';
import { chosenValues, unansweredQuestions } from '../instruments/questions.ts';
import { givesPriorities, models, rawRangesOf, rawScoresOf } from '../models/models.ts';
import type { Norm } from './norm.ts';
import type { ResponseFlag } from './profile.ts';
import { flagsOf } from './response-flags.ts';
import { standardScore } from './standard-scores.ts';
import { at, isComplete, tolerance } from './vectors.ts';

export type Score = {
  /** By scale id: theta, the mean of the items, the number right, or the points of a publisher's key. */
  raw: Record<string, number>;
  /** Standard scores in scale order, neither rounded nor clamped. Null without a norm or a conversion. */
  scores: number[] | null;
  /** From 0 to 1, for priorities. Null for other scores, and when every answer is neutral. */
  consistency: number | null;
  /** Scale ids from the highest score to the lowest; empty when no scale stands out from another. */
  ranking: string[];
  flags: ResponseFlag[];
};

/** A tie goes to the higher tie-break and then, as the sort is stable, to the earlier scale. */
function rank(pack: Pack, scores: number[], tieBreaks: number[] = []): string[] {
  return pack.scales
    .map(({ id }, index) => ({ id, score: at(scores, index), tieBreak: tieBreaks[index] ?? 0 }))
    .sort((a, b) => (Math.abs(b.score - a.score) > tolerance ? b.score - a.score : b.tieBreak - a.tieBreak))
    .map(({ id }) => id);
}

const isFlat = (values: number[]): boolean => Math.max(...values) - Math.min(...values) <= tolerance;

function rankingOf(pack: Pack, answers: Answers, raw: number[], scores: number[] | null): string[] {
  // Raw scores with different ranges compare by how far up its range each lies.
  const heights = scores ?? rawRangesOf(pack).map(({ min, max }, i) => (at(raw, i) - min) / (max - min));
  if (isFlat(givesPriorities(pack) ? raw : heights)) return [];
  return rank(pack, heights, models[pack.model].tieBreaks?.(pack, answers));
}

/** Scores an ended sitting. Throws if a question that needs an answer has none. */
export function scoreSitting(
  pack: Pack,
  answers: Answers,
  { norm, seconds, draw = [] }: { norm: Norm | null; seconds: number | null; draw?: Draw },
): Score {
  const [unanswered] = unansweredQuestions(pack, answers);
  const { raw, consistency } = rawScoresOf(pack, answers, draw);
  if (unanswered || !isComplete(raw)) throw new RangeError(`Question ${unanswered} has no valid answer`);

  const converted = pack.scales.map((scale, index) => standardScore(pack, norm, scale, at(raw, index)));
  const scores = isComplete(converted) ? converted : null;
  return {
    raw: Object.fromEntries(pack.scales.map(({ id }, index) => [id, at(raw, index)])),
    scores,
    consistency,
    ranking: rankingOf(pack, answers, raw, scores),
    flags: flagsOf(pack, { values: chosenValues(pack, answers, draw), consistency, seconds }),
  };
}

/**
 * A stored result on its part's norm. A rescoring stores its results a few at a time, and until it reaches a person
 * their result is scored again here, so that no list or file mixes two norms.
 */
export function onPartNorm<Result extends { normId: string | null }>(
  { pack, norm, normId }: { pack: Pack; norm: Norm | null; normId: string | null },
  { answers, variants }: { answers: Answers; variants: Draw | null },
  result: Result,
): Result {
  if (result.normId === normId) return result;
  const { scores, ranking } = scoreSitting(pack, answers, { norm, seconds: null, draw: variants ?? [] });
  return { ...result, normId, scores, ranking };
}
