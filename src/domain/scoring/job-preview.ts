import type { JobBasis, JobFormula } from './job-formula.ts';
import { weightedSum } from './measures.ts';
import { standardAxis } from './score-axis.ts';
import { shownScore } from './shown-score.ts';

/** A person's scores on each basis, in its scale order. They are null for a part without a result. */
export type BasisScores = (number[] | null)[];

/** Everyone's fit, neither rounded nor clamped, or null for someone without a result in a weighted part. */
export function fitsOf(
  { offset, terms }: JobFormula,
  bases: JobBasis[],
  people: { scores: BasisScores }[],
): (number | null)[] {
  const placed = terms.map((term) => ({ ...term, part: bases.findIndex(({ code }) => code === term.code) }));
  const formula = { offset, terms: placed };
  return people.map(({ scores }) => weightedSum(formula, ({ part, index }) => scores[part]?.[index]));
}

/** A person's rank, from 1. It follows the exact fit, as the candidate table's order does. */
export function rankOf(fits: (number | null)[], person: number): number | null {
  const own = fits[person] ?? null;
  return own === null ? null : 1 + fits.filter((fit) => fit !== null && fit > own).length;
}

/** The places in `fits` of the `count` highest fits. A tie keeps the people's order. */
export function topOf(fits: (number | null)[], count: number): number[] {
  return fits
    .flatMap((fit, person) => (fit === null ? [] : { fit, person }))
    .sort((a, b) => b.fit - a.fit)
    .slice(0, count)
    .map(({ person }) => person);
}

const binWidth = 5;
const binCount = (standardAxis.max - standardAxis.min) / binWidth;
export const binStarts = Array.from({ length: binCount }, (_, bin) => standardAxis.min + bin * binWidth);

/** How many shown fits lie in each bin. The last bin includes the top of the axis. */
export function binCountsOf(fits: (number | null)[]): number[] {
  const counts = binStarts.map(() => 0);
  for (const fit of fits) {
    if (fit === null) continue;
    const shown = shownScore(fit);
    const bin = binStarts.findLastIndex((start) => shown >= start);
    counts[bin] = (counts[bin] ?? 0) + 1;
  }
  return counts;
}
