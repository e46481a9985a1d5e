import { on } from 'node:events';
import type { MessagePort } from 'node:worker_threads';
import { findLackingCharacters } from '../../documents/exports/export-files.ts';
import type { Gender } from '../../domain/examinees/person.ts';
import type { Pack } from '../../domain/instruments/pack.ts';
import type { Response } from '../../domain/statistics/analyze.ts';
import { buildNorm } from '../../domain/statistics/build-norm.ts';
import { compareGroups } from '../../domain/statistics/compare-groups.ts';
import type { RawScores, Scoring } from '../../domain/statistics/group-measures.ts';
import { type Cutoff, studyFairness, studyScales, studyWeights } from '../../domain/statistics/studies.ts';
import { trendOf } from '../../domain/statistics/trend.ts';

/** Each computation takes its options and everyone's rows. */
const computations = {
  buildNorm: ({ pack, label }: { pack: Pack; label: Parameters<typeof buildNorm>[2] }, people: Response[]) =>
    buildNorm(pack, people, label),
  compareGroups,
  findLackingCharacters,
  studyFairness: (
    { scoring, cutoff }: { scoring: Scoring; cutoff: Cutoff },
    people: { gender: Gender; raw: RawScores }[],
  ) => studyFairness(scoring, cutoff, people),
  studyScales,
  studyWeights,
  trend: (scoring: Scoring, people: { group: number; raw: RawScores }[]) => {
    const groups = [0, 1].map((index) => people.filter(({ group }) => group === index).map(({ raw }) => raw));
    const given = groups.filter((group) => group.length > 0);
    return trendOf(scoring, given);
  },
};

export type Computations = typeof computations;

interface Task {
  kind: keyof Computations;
  options: never;
  /** The port answers each page of rows with null, and a final null with the outcome. Closing it ends the task. */
  port: MessagePort;
}

export default async function compute({ kind, options, port }: Task): Promise<void> {
  const pages: never[][] = [];
  for await (const [page] of on(port, 'message', { close: ['close'] })) {
    if (!page) return port.postMessage(computations[kind](options, pages.flat()));
    pages.push(page);
    port.postMessage(null);
  }
}
