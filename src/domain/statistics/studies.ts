import { at } from '../arrays.ts';
import type { Gender } from '../examinees/person.ts';
import type { Pack } from '../instruments/pack.ts';
import { toWeightStep } from '../scoring/weight-rules.ts';
import { analyze, type Response, rawRowsOf, type ScaleAnalysis } from './analyze.ts';
import { column, mean } from './descriptives.ts';
import { checkFairness, cohenD, type Fairness } from './fairness.ts';
import { analysedMeasures, type RawScores, type Scoring, scaleMeasures } from './group-measures.ts';
import { aucInterval, proposeWeights } from './propose-weights.ts';

// Each study takes people's answers or scores, and gives the figures that a screen or a command shows.

export type ScaleStudy = ScaleAnalysis & { cohenD: number | null };

export function studyScales(
  pack: Pack,
  people: (Response & { gender: Gender | null })[],
): Record<string, ScaleStudy> {
  const rawRows = rawRowsOf(pack, people);
  const analysis = analyze(pack, people);
  const entries = pack.scales.map(({ id }, index) => {
    const scored = people.map(({ gender }, person) => ({ gender, score: at(at(rawRows, person), index) }));
    return [id, { ...analysis[id], cohenD: cohenD(scored) }];
  });
  return Object.fromEntries(entries);
}

export interface Cutoff {
  /** The index, in `analysedMeasures`, of the measure that is cut. */
  measureIndex: number;
  value: number;
}

/** The cutoff is applied to the scores as the list shows them, since those are what a recruiter would cut by. */
export function studyFairness(
  scoring: Scoring,
  cutoff: Cutoff,
  people: { gender: Gender; raw: RawScores }[],
): Fairness & { cohenD: number | null } {
  const { exact, shown } = at(analysedMeasures(scoring), cutoff.measureIndex);
  const scoredBy = (scoreOf: typeof exact): { gender: Gender; score: number }[] =>
    people.map(({ gender, raw }) => ({ gender, score: scoreOf(raw) }));
  return { ...checkFairness(scoredBy(shown), cutoff.value), cohenD: cohenD(scoredBy(exact)) };
}

export interface WeightStudy {
  chosenCount: number;
  otherCount: number;
  auc: { value: number; low: number; high: number };
  isSmallSample: boolean;
  scales: { id: string; key: string; label: string; chosenMean: number; otherMean: number; weight: number }[];
}

/** Proposes weights that tell the chosen people from the others, rounded as stored weights are. */
export function studyWeights(
  scoring: Scoring,
  people: { isChosen: boolean; raw: RawScores }[],
): { ok: true; study: WeightStudy } | { ok: false; message: string } {
  const measures = scaleMeasures(scoring);
  const rowsOf = (wanted: boolean): number[][] =>
    people.filter(({ isChosen }) => isChosen === wanted).map(({ raw }) => measures.map((m) => m.exact(raw)));
  const [chosen, others] = [rowsOf(true), rowsOf(false)];
  const outcome = proposeWeights(chosen, others);
  if (!outcome.ok) return outcome;

  const { weights, auc, isSmallSample } = outcome.proposal;
  const study = {
    chosenCount: chosen.length,
    otherCount: others.length,
    auc: { value: auc, ...aucInterval(auc, chosen.length, others.length) },
    isSmallSample,
    scales: measures.map(({ key, label }, index) => ({
      id: at(scoring.pack.scales, index).id,
      key,
      label,
      chosenMean: mean(column(chosen, index)),
      otherMean: mean(column(others, index)),
      weight: toWeightStep(at(weights, index)),
    })),
  };
  return { ok: true, study };
}
