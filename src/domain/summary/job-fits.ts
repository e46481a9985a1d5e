import type { PartView } from '../reports/part-view.ts';
import { isClearlyAbove, isLowFit, standoutOf } from '../scoring/job-comparison.ts';
import { countsRawScores, jobFitCaution, rawScoresCaution } from '../scoring/job-measure.ts';
import type { Measure } from '../scoring/measures.ts';
import { type Figure, figureOf, resultsByCode } from './figures.ts';
import { isUnreliable } from './readings.ts';

export interface JobFits {
  /** The three highest fits at most, the highest first. */
  best: Figure[];
  /** The other jobs, in the same order. */
  others: Figure[];
  /** Which jobs the error bands cannot tell apart, and what else limits the comparison. It may be empty. */
  note: string;
  /** What a job fit is and is not. It is empty without a job. */
  caution: string;
}

const mostShown = 3;

/** Each of the first fits with the lower ones that cannot be told from it, unless an earlier group holds them all. */
function tiedGroups(fits: Figure[]): Figure[][] {
  const groups: Figure[][] = [];
  for (const [place, fit] of fits.slice(0, mostShown - 1).entries()) {
    const group = [fit, ...fits.slice(place + 1).filter((lower) => !isClearlyAbove(fit, lower))];
    const isSaid = groups.some((earlier) => group.every((each) => earlier.includes(each)));
    if (group.length > 1 && !isSaid) groups.push(group);
  }
  return groups;
}

function groupName(group: Figure[], jobCount: number): string {
  if (group.length === jobCount) return `この${jobCount}職種`;
  const names = group.slice(0, 2).map(({ label }) => `「${label}」`);
  return group.length === 2 ? names.join('と') : `${names.join('')}など${group.length}職種`;
}

function comparisonOf(fits: Figure[]): string {
  if (fits.length < 2) return '';
  const low = fits.every(isLowFit) ? 'どの職種も50を下回ります。' : '';
  if (fits.some(({ band }) => !band))
    return `${low}誤差が不明な職種があるため、差があるかどうかは言えません。`;

  const standout = standoutOf(fits);
  const lead = standout ? `「${standout.label}」は、ほかの職種より誤差を超えて高い値です。` : low;
  const ties = tiedGroups(fits).map((group) => groupName(group, fits.length));
  return ties.length > 0 ? `${lead}${ties.join('、')}は、誤差範囲が重なり、差があるとは言えません。` : lead;
}

/** The bands hold for answers given with care, so answers too doubtful for a portrait support no comparison either. */
function doubtOf(jobs: Measure[], views: PartView[]): string | null {
  const counted = new Set(jobs.flatMap(({ terms }) => terms.map(({ code }) => code)));
  const codes = views.filter((view) => counted.has(view.code) && isUnreliable(view)).map(({ code }) => code);
  return codes.length > 0
    ? `${codes.join('・')}の回答に確認したい点があるため、参考にとどめてください。`
    : null;
}

export function jobFitsOf(jobs: Measure[], views: PartView[]): JobFits {
  const results = resultsByCode(views);
  const fits = jobs.flatMap((job) => figureOf(job, results) ?? []).sort((a, b) => b.value - a.value);
  const scored = jobs.filter((job) => fits.some(({ key }) => key === job.key));
  return {
    best: fits.slice(0, mostShown),
    others: fits.slice(mostShown),
    note:
      (doubtOf(scored, views) ?? comparisonOf(fits)) + (scored.some(countsRawScores) ? rawScoresCaution : ''),
    caution: fits.length > 0 ? jobFitCaution : '',
  };
}
