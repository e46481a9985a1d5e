import { tolerance } from '../arrays.ts';
import { type Gender, genderLabels } from '../examinees/person.ts';
import type { ScoreAxis } from '../scoring/score-axis.ts';
import { standardizedDifference } from './descriptives.ts';
import { minGroupSize } from './limits.ts';
import { type GroupRate, groupRates, isAtOrAbove } from './pass-rates.ts';

interface Person {
  gender: Gender | null;
  score: number | null;
}

interface Rate {
  pass: number;
  fail: number;
  rate: number;
}

export interface Fairness {
  /** A group of under 10 people has no rate, and then every comparison is null too. */
  male: Rate | null;
  female: Rate | null;
  /** The lower rate over the higher. Null when nobody passes. */
  impactRatio: number | null;
  belowFourFifths: boolean;
  fisherTwoSidedP: number | null;
}

function scoresOf(people: Person[], gender: Gender): number[] {
  return people.flatMap((person) => (person.gender === gender ? (person.score ?? []) : []));
}

/**
 * Cohen's d: the women's mean less the men's, over the pooled SD. Null if a group is under 10 or nobody
 * differs within a group.
 */
export function cohenD(people: Person[]): number | null {
  const [male, female] = [scoresOf(people, 1), scoresOf(people, 2)];
  return Math.min(male.length, female.length) < minGroupSize ? null : standardizedDifference(female, male);
}

function toRate(group: GroupRate | undefined): Rate | null {
  if (!group || group.passCount === null || group.rate === null) return null;
  return { pass: group.passCount, fail: group.size - group.passCount, rate: group.rate };
}

/** How a cutoff would treat men and women. People without a score or a stated gender are left out. */
export function checkFairness(people: Person[], cutoff: number): Fairness {
  const tallies = ([1, 2] as const).map((gender) => {
    const scores = scoresOf(people, gender);
    const passCount = scores.filter((score) => isAtOrAbove(score, cutoff)).length;
    return { label: genderLabels[gender], size: scores.length, passCount, isUnstated: false };
  });
  const groups = groupRates(tallies);
  const rateOf = (gender: Gender): Rate | null =>
    toRate(groups.find(({ label }) => label === genderLabels[gender]));
  const lower = groups.find(({ fisherTwoSidedP }) => fisherTwoSidedP !== null);
  return {
    male: rateOf(1),
    female: rateOf(2),
    impactRatio: lower?.impactRatio ?? null,
    belowFourFifths: lower?.belowFourFifths ?? false,
    fisherTwoSidedP: lower?.fisherTwoSidedP ?? null,
  };
}

/** The cutoff starts at the middle of the scores' axis. */
export function defaultCutoff({ min, max }: ScoreAxis): number {
  return (min + max) / 2;
}

/** Shows a ratio truncated, not rounded, so that a ratio under four fifths never reads 0.80. */
export function impactRatioText(ratio: number): string {
  return (Math.floor((ratio + tolerance) * 100) / 100).toFixed(2);
}
