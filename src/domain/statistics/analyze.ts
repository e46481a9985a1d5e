import { at, isComplete } from '../arrays.ts';
import type { ModelName } from '../instruments/kinds.ts';
import type { Answers, Draw, Pack } from '../instruments/pack.ts';
import { pointsKeyOf, unansweredQuestions } from '../instruments/questions.ts';
import { rawScoresOf } from '../models/models.ts';
import { earnedPoints } from '../models/points.ts';
import { column, mean, sd } from './descriptives.ts';
import { analyzeItems, type ItemStatistics, pairedReliabilities } from './reliability.ts';

/** One person's answers, from a sitting or a table. */
export interface Response {
  answers: Answers;
  draw?: Draw;
}

interface Reliability {
  /** The people who answered all of the scale's items, on whom the figures below rest. */
  completeCount: number;
  /** Cronbach's alpha. Null for a pack solved as pairs. */
  alpha: number | null;
  /** Alpha kept within 0 to 1, or a paired design's own estimate. */
  reliability: number | null;
  items: ItemStatistics[];
}

export interface ScaleAnalysis extends Reliability {
  /** The people who have a score. */
  n: number;
  mean: number | null;
  sd: number | null;
  /** The standard error of measurement, in raw units. */
  sem: number | null;
}

function reliabilitiesOfPairs(pack: Pack, group: Response[]): Reliability[] {
  const complete = group.map(({ answers }) => answers).filter((each) => !unansweredQuestions(pack, each)[0]);
  const shared = { completeCount: complete.length, alpha: null, items: [] };
  return pairedReliabilities(pack, complete).map((reliability) => ({ ...shared, reliability }));
}

function alphas(pack: Pack, group: Response[]): Reliability[] {
  const key = pointsKeyOf(pack);
  const earned = group.map(({ answers, draw }) => earnedPoints(pack, answers, draw));
  return pack.scales.map((scale, index) => {
    const ids = pack.items.flatMap(({ id }, question) => (key[question]?.[scale.id] ? id : []));
    const rows = column(earned, index).filter(isComplete);
    const { alpha, items } = analyzeItems(ids, rows);
    const reliability = alpha === null ? null : Math.min(1, Math.max(0, alpha));
    return { completeCount: rows.length, alpha, reliability, items };
  });
}

const reliabilities: Record<ModelName, typeof alphas> = {
  points: alphas,
  mean: alphas,
  leastSquares: reliabilitiesOfPairs,
};

/** Each person's raw scores, in scale order. */
export function rawRowsOf(pack: Pack, group: Response[]): (number | null)[][] {
  return group.map(({ answers, draw }) => rawScoresOf(pack, answers, draw).raw);
}

/** How each scale behaves in a group, by scale id. */
export function analyze(pack: Pack, group: Response[]): Record<string, ScaleAnalysis> {
  const rawRows = rawRowsOf(pack, group);
  const entries = reliabilities[pack.model](pack, group).map(({ items, ...figures }, index) => {
    const scores = column(rawRows, index).filter((score) => score !== null);
    const spread = scores.length > 1 ? sd(scores) : null;
    const reliability = figures.alpha ?? figures.reliability;
    const analysis: ScaleAnalysis = {
      n: scores.length,
      mean: scores.length > 0 ? mean(scores) : null,
      sd: spread,
      ...figures,
      sem: spread === null || reliability === null ? null : spread * Math.sqrt(Math.max(0, 1 - reliability)),
      items,
    };
    return [at(pack.scales, index).id, analysis];
  });
  return Object.fromEntries(entries);
}
