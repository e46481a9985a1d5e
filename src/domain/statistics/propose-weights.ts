import { at, dot, sum, tolerance } from '../arrays.ts';
import { column, mean } from './descriptives.ts';
import { z95 } from './difference.ts';
import { foldCount, steadyGroupSize } from './limits.ts';

interface Proposal {
  /** The weights in scale order, as a vector of length 1. */
  weights: number[];
  /** How often a chosen person outranks another, under weights made without either. 0.5 is chance. */
  auc: number;
  /** Whether either group has under 30 people, so that the weights and the AUC may be luck. */
  isSmallSample: boolean;
}

function meanDifference(chosen: number[][], others: number[][]): number[] {
  return at(chosen, 0).map((_, index) => mean(column(chosen, index)) - mean(column(others, index)));
}

/** The share of pairs in which the first group's value is higher, a tie counting half. */
export function aucOf(higher: number[], lower: number[]): number {
  const winOver = (a: number, b: number): number => (Math.abs(a - b) <= tolerance ? 0.5 : Number(a > b));
  const wins = higher.map((a) => lower.reduce((total, b) => total + winOver(a, b), 0));
  return sum(wins) / (higher.length * lower.length);
}

/**
 * A rough 95% interval, from Hanley and McNeil's standard error. That error vanishes at an AUC of 0 or 1, where a
 * few people would seem to prove perfection, so it is taken at an AUC drawn towards chance by two people a side.
 */
export function aucInterval(
  auc: number,
  higherCount: number,
  lowerCount: number,
): { low: number; high: number } {
  const smallerCount = Math.min(higherCount, lowerCount);
  const a = (auc * smallerCount + 2) / (smallerCount + 4);
  const amongHigher = (higherCount - 1) * (a / (2 - a) - a ** 2);
  const amongLower = (lowerCount - 1) * ((2 * a ** 2) / (1 + a) - a ** 2);
  const margin = z95 * Math.sqrt((a * (1 - a) + amongHigher + amongLower) / (higherCount * lowerCount));
  return { low: Math.max(0, auc - margin), high: Math.min(1, auc + margin) };
}

/** Each fold gets its own AUC: pooling values from different weights would bias the figure downwards. */
function crossValidatedAuc(chosen: number[][], others: number[][]): number {
  const aucs = Array.from({ length: foldCount }, (_, fold) => {
    const training = (rows: number[][]): number[][] => rows.filter((_, index) => index % foldCount !== fold);
    const weights = meanDifference(training(chosen), training(others));
    const heldOut = (rows: number[][]): number[] =>
      rows.filter((_, index) => index % foldCount === fold).map((scores) => dot(weights, scores));
    return aucOf(heldOut(chosen), heldOut(others));
  });
  return mean(aucs);
}

/** Weights that tell a chosen group from the others. A row is one person's standard scores. */
export function proposeWeights(
  chosen: number[][],
  others: number[][],
): { ok: true; proposal: Proposal } | { ok: false; message: string } {
  const smallerSize = Math.min(chosen.length, others.length);
  if (smallerSize < foldCount) {
    const message = `選んだ人が${chosen.length}名、それ以外の人が${others.length}名です。どちらも${foldCount}名以上にしてください。`;
    return { ok: false, message };
  }
  const difference = meanDifference(chosen, others);
  const length = Math.hypot(...difference);
  if (length <= tolerance) {
    return {
      ok: false,
      message: '選んだ人とそれ以外の人で、平均に差がありません。対象を選び直してください。',
    };
  }

  const weights = difference.map((value) => value / length);
  const isSmallSample = smallerSize < steadyGroupSize;
  return { ok: true, proposal: { weights, auc: crossValidatedAuc(chosen, others), isSmallSample } };
}
