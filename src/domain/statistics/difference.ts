import { mean, standardizedDifference, variance } from './descriptives.ts';
import { t95 } from './distributions.ts';

/** The half-width of a 95% interval under the normal distribution, in standard errors. */
export const z95 = 1.959964;

export interface Difference {
  /** The first group's mean less the second's. */
  value: number;
  /** Welch's 95% interval. */
  low: number;
  high: number;
  d: number;
}

/** Compares the means of two groups. Null if nobody differs within a group. */
export function differenceOf(first: number[], second: number[]): Difference | null {
  const d = standardizedDifference(first, second);
  if (d === null) return null;

  const [a, b] = [variance(first) / first.length, variance(second) / second.length];
  const degrees = (a + b) ** 2 / (a ** 2 / (first.length - 1) + b ** 2 / (second.length - 1));
  const value = mean(first) - mean(second);
  const margin = t95(degrees) * Math.sqrt(a + b);
  return { value, low: value - margin, high: value + margin, d };
}
