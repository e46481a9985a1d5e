import { tolerance } from '../arrays.ts';
import type { Pack } from '../instruments/pack.ts';

/** Rounds to one decimal. A half rounds up, even when floating-point error has left it just below. */
export function toOneDecimal(value: number): number {
  return Math.round((value + tolerance) * 10) / 10;
}

/** A standard score as people see it: one decimal, within 20 to 80. */
export function shownScore(score: number): number {
  return Math.min(80, Math.max(20, toOneDecimal(score)));
}

/** A result's scores as people see them, in scale order: the standard scores, or else the raw ones. */
export function shownScoresOf(
  pack: Pack,
  { raw, scores }: { raw: Record<string, number>; scores: number[] | null },
): number[] {
  return scores?.map(shownScore) ?? pack.scales.map(({ id }) => toOneDecimal(raw[id] ?? Number.NaN));
}
