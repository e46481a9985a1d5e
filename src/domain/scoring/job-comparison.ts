import { standardAxis } from './score-axis.ts';

/** One person's fit to one job, with its 90% error band if that is known. */
export interface BandedFit {
  value: number;
  band: { low: number; high: number } | null;
}

/** Two fits are told apart only if both have a band, and the bands do not meet. */
export function isClearlyAbove(higher: BandedFit, lower: BandedFit): boolean {
  return higher.band !== null && lower.band !== null && higher.band.low > lower.band.high;
}

/** Under the middle of the axis, a person's answers lean away from the job's weights. */
export function isLowFit({ value }: BandedFit): boolean {
  return value < (standardAxis.min + standardAxis.max) / 2;
}

/** The job that suits a person best, if one does: its fit is not low, and is clearly above each of the others. */
export function standoutOf<Fit extends BandedFit>(fits: Fit[]): Fit | undefined {
  const [highest, ...others] = fits.toSorted((a, b) => b.value - a.value);
  if (!highest || others.length === 0 || isLowFit(highest)) return undefined;
  return others.every((other) => isClearlyAbove(highest, other)) ? highest : undefined;
}
