import { sum, tolerance } from '../arrays.ts';
import { z90 } from '../scoring/standard-scores.ts';
import { isAtOrAbove } from '../statistics/pass-rates.ts';

/**
 * Half the width of the 90% band of a number right, by Lord's binomial error model: √(x(n − x)/(n − 1)).
 * It needs no norm, and is a little wide, because it takes all questions to be equally hard.
 */
export function numberRightMargin(line: number, questionCount: number): number | null {
  if (questionCount < 2) return null;
  // The formula gives no error at all for none or all right, so a line there takes that of the next score.
  const right = Math.min(questionCount - 1, Math.max(1, line));
  return z90 * Math.sqrt((right * (questionCount - right)) / (questionCount - 1));
}

/** Counts the people on each side of the line whose own error band reaches it. */
export function countNearLine(
  distribution: { score: number; count: number }[],
  line: number,
  margin: number,
): { aboveCount: number; belowCount: number } {
  const near = distribution.filter(({ score }) => Math.abs(score - line) <= margin + tolerance);
  const countOn = (isAbove: boolean): number =>
    sum(near.filter(({ score }) => isAtOrAbove(score, line) === isAbove).map(({ count }) => count));
  return { aboveCount: countOn(true), belowCount: countOn(false) };
}
