import type { Pack } from '../instruments/pack.ts';
import type { PartView } from '../reports/part-view.ts';
import { cautionFor } from '../scoring/cautions.ts';
import type { Measure } from '../scoring/measures.ts';
import {
  type Check,
  type InterviewPoint,
  interviewPointsOf,
  missingChecks,
  nameChecks,
  sittingChecks,
} from './checks.ts';
import { type Figure, fitFigure, totalFigure } from './figures.ts';
import { type JobFits, jobFitsOf } from './job-fits.ts';
import { portraitOf } from './portrait.ts';
import { readingsOf } from './readings.ts';

/** What the person's page opens with, and what report 23 prints. */
export interface Summary {
  /** The portrait's sentences. There are none without a result that may be used for selection. */
  portrait: string[];
  /** Whether any of it comes from a sample pack, whose texts are model-written and unvalidated. */
  isSample: boolean;
  /** Each keyed part's total, and each part's fit to the test's weights. */
  totals: Figure[];
  jobs: JobFits;
  checks: Check[];
  interviewPoints: InterviewPoint[];
  /** The one thing to know before using the scores. It is empty without a result. */
  caution: string;
}

/** What a summary needs to know besides the results. */
export interface Circumstances {
  /** The packs of all the test's parts, scored or not. */
  packs: Pack[];
  /** The customer's job profiles, as measures on these parts. */
  jobs: Measure[];
  mismatchedName: string | null;
}

/** A test's weights are often a copy of a job profile. The page and the PDF then give that fit once, as the job's. */
export function withoutRepeatedFits(summary: Summary): Summary {
  const { totals, jobs } = summary;
  const repeats = (total: Figure, job: Figure): boolean =>
    total.value === job.value && total.label.endsWith(`（${job.label}）`);
  const best = jobs.best.map((job) => ({
    ...job,
    note: (totals.find((total) => repeats(total, job)) ?? job).note,
  }));
  return {
    ...summary,
    totals: totals.filter((total) => !best.some((job) => repeats(total, job))),
    jobs: { ...jobs, best },
  };
}

/** Sums up a person's scored parts. A pack that is `notForSelection` adds nothing but its mention in the caution. */
export function summarize(scored: PartView[], { packs, jobs, mismatchedName }: Circumstances): Summary {
  const views = scored.filter(({ pack }) => !pack.notForSelection);
  const readings = readingsOf(views);
  const fits = views.flatMap((view) => fitFigure(view) ?? []);
  const jobFits = jobFitsOf(jobs, views);
  const missing = packs.filter(
    ({ code, notForSelection }) => !notForSelection && !views.some((view) => view.code === code),
  );
  const showsFit = fits.length + jobFits.best.length > 0;
  return {
    portrait: portraitOf(views, readings),
    isSample: views.some(({ pack }) => pack.isSample),
    totals: [...views.flatMap((view) => totalFigure(view) ?? []), ...fits],
    jobs: jobFits,
    checks: [
      ...nameChecks(mismatchedName),
      ...sittingChecks(views),
      ...missingChecks(views.length > 0 ? missing.map(({ code }) => code) : []),
    ],
    interviewPoints: interviewPointsOf(readings),
    caution:
      scored.length > 0
        ? cautionFor(
            scored.map(({ pack }) => pack),
            { showsFit },
          )
        : '',
  };
}
