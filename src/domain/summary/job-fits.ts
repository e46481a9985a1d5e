import { countsRawScores, jobFitCaution } from '../scoring/job-measure.ts';
import type { Measure, ResultsByCode } from '../scoring/measures.ts';
import { type Figure, figureOf } from './figures.ts';

export interface JobFits {
  /** The highest fits that the error bands cannot tell apart. They are in the order of their names, not ranked. */
  best: Figure[];
  /** The other jobs, also in the order of their names. */
  others: Figure[];
  /** What the bands allow to be said of `best`. It is empty if there is nothing to compare. */
  note: string;
  /** What a job fit is and is not. It is empty without a job. */
  caution: string;
}

const mostShown = 3;

const byName = (a: Figure, b: Figure): number => a.label.localeCompare(b.label, 'ja');

function noteOn(tied: Figure[], jobCount: number): string {
  if (jobCount < 2) return '';
  if (tied.length === 1) return `ほかの${jobCount - 1}職種より、誤差を超えて高い値です。`;
  if (tied.some(({ band }) => !band)) return '誤差が不明なため、順不同で示します。';
  return tied.length > mostShown
    ? `上位${tied.length}職種の差は誤差の範囲内です。うち${mostShown}つを順不同で示します。`
    : `この${tied.length}職種の差は誤差の範囲内です（順不同）。`;
}

export function jobFitsOf(jobs: Measure[], results: ResultsByCode): JobFits {
  const fits = jobs.flatMap((job) => figureOf(job, results) ?? []).sort((a, b) => b.value - a.value);
  const leadersBand = fits[0]?.band;
  const tied = fits.filter(({ band }) => !band || !leadersBand || band.high >= leadersBand.low);
  const hasRawScores = jobs.some((job) => countsRawScores(job) && fits.some(({ key }) => key === job.key));
  const best = tied.slice(0, mostShown);
  return {
    best: best.sort(byName),
    others: fits.filter((fit) => !best.includes(fit)).sort(byName),
    note: noteOn(tied, fits.length),
    caution: fits.length > 0 ? jobFitCaution(hasRawScores) : '',
  };
}
