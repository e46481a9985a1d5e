import { sum } from '../arrays.ts';
import type { Answers, Pack } from '../instruments/pack.ts';
import { errorVariances, preferencesOf, residualsOf, solvePairs } from '../models/least-squares.ts';
import { column, correlation, mean, sd, variance, varies } from './descriptives.ts';

/** Each value is null where the answers are too few or too alike to give it. */
export interface ItemStatistics {
  item: string;
  /** The mean of the item's points, after reversing. In a keyed test the mean is the share who were right. */
  mean: number | null;
  sd: number | null;
  alphaIfDropped: number | null;
  /** The item's correlation with the sum of the scale's other items. */
  correctedItemTotal: number | null;
}

function alphaOf(itemVariances: number[], totals: number[]): number | null {
  const count = itemVariances.length;
  if (count < 2 || !varies(totals)) return null;
  return (count / (count - 1)) * (1 - sum(itemVariances) / variance(totals));
}

/** Cronbach's alpha of one scale. `rows` holds the points of each person who answered all of its `items`. */
export function analyzeItems(
  items: string[],
  rows: number[][],
): { alpha: number | null; items: ItemStatistics[] } {
  const totals = rows.map(sum);
  const variances = items.map((_, index) => variance(column(rows, index)));
  return {
    alpha: alphaOf(variances, totals),
    items: items.map((item, index) => {
      const points = column(rows, index);
      const rest = totals.map((total, person) => total - (points[person] ?? 0));
      return {
        item,
        mean: rows.length > 0 ? mean(points) : null,
        sd: rows.length > 1 ? sd(points) : null,
        alphaIfDropped: alphaOf(variances.toSpliced(index, 1), rest),
        correctedItemTotal: correlation(points, rest),
      };
    }),
  };
}

/**
 * For each scale, the share of theta's variance that is not answering noise, from complete answers.
 * Null if the design has no spare pair to estimate the noise from.
 */
export function pairedReliabilities(pack: Pack, group: Answers[]): (number | null)[] {
  const preferences = group.map((answers) => preferencesOf(pack, answers));
  const thetas = preferences.map((row) => solvePairs(pack, row).theta);
  const residuals = preferences.map((row) => residualsOf(pack, row));
  const sparePairs = pack.items.length - pack.scales.length + 1;
  // A variance leaves out each question's mean: a statement that everyone prefers is no noise.
  const noise = sum(pack.items.map((_, question) => variance(column(residuals, question)))) / sparePairs;

  return errorVariances(pack).map((errorVariance, index) => {
    const theta = column(thetas, index);
    if (sparePairs === 0 || !varies(theta)) return null;
    return Math.min(1, Math.max(0, 1 - (errorVariance * noise) / variance(theta)));
  });
}
