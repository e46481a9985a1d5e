import { at, dot, sum, tolerance } from '../arrays.ts';
import type { Frequencies } from '../scoring/norm.ts';

export function mean(values: number[]): number {
  return sum(values) / values.length;
}

export function centred(values: number[]): number[] {
  const centre = mean(values);
  return values.map((value) => value - centre);
}

/** The sample variance, which divides by n − 1 and so needs two values. */
export function variance(values: number[]): number {
  const deviations = centred(values);
  return dot(deviations, deviations) / (values.length - 1);
}

export function sd(values: number[]): number {
  return Math.sqrt(variance(values));
}

export function varies(values: number[]): boolean {
  return values.length > 1 && sd(values) > tolerance;
}

/** Pearson's r. Null where either side is constant. */
export function correlation(left: number[], right: number[]): number | null {
  if (!varies(left) || !varies(right)) return null;
  return dot(centred(left), centred(right)) / ((left.length - 1) * sd(left) * sd(right));
}

/** Cohen's d: the first mean less the second, over the pooled SD. Null if nobody differs within a group. */
export function standardizedDifference(first: number[], second: number[]): number | null {
  const squares = (first.length - 1) * variance(first) + (second.length - 1) * variance(second);
  const pooledSd = Math.sqrt(squares / (first.length + second.length - 2));
  return pooledSd > tolerance ? (mean(first) - mean(second)) / pooledSd : null;
}

export function frequenciesOf(values: number[]): Frequencies {
  const frequencies: Frequencies = [];
  for (const score of values.toSorted((a, b) => a - b)) {
    const last = frequencies.at(-1);
    if (last && score - last.score <= tolerance) last.count += 1;
    else frequencies.push({ score, count: 1 });
  }
  return frequencies;
}

/** One value from each row, such as everyone's score on one scale. */
export function column<Value>(rows: Value[][], index: number): Value[] {
  return rows.map((row) => at(row, index));
}
