import { at, isComplete, tolerance } from '../arrays.ts';
import type { Answers, Draw, Pack } from '../instruments/pack.ts';
import { chosenValues, unansweredQuestions } from '../instruments/questions.ts';
import { givesPriorities, models, rawRangesOf, rawScoresOf } from '../models/models.ts';
import type { Norm } from './norm.ts';
import type { ResponseFlag } from './profile.ts';
import { flagsOf } from './response-flags.ts';
import { standardScore } from './standard-scores.ts';

export type Score = {
  /** The raw scores by scale id: theta, the mean of the ratings, the number right, or the points of a key. */
  raw: Record<string, number>;
  /** Standard scores in scale order, neither rounded nor clamped. Null without a norm or a conversion. */
  scores: number[] | null;
  /** How well the answers agree, from 0 to 1. Only priorities have it, and not when every answer is neutral. */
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
  // Raw scores may have different ranges, so each is compared as a share of its own range.
  const comparable = scores ?? rawRangesOf(pack).map(({ min, max }, i) => (at(raw, i) - min) / (max - min));
  if (isFlat(givesPriorities(pack) ? raw : comparable)) return [];
  return rank(pack, comparable, models[pack.model].tieBreaks?.(pack, answers));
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
 * Gives a stored result as it is under its part's norm. A rescoring stores its results a few at a time, so one that
 * it has not reached yet is scored again here, and no list or file mixes two norms.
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
