import type { Gender } from '../examinees/person.ts';
import type { ScoreAxis } from '../scoring/score-axis.ts';
import { tolerance } from '../scoring/vectors.ts';
import { standardizedDifference } from './descriptives.ts';
import { fisherTwoSidedP } from './fisher.ts';
import { leastGroupSize } from './limits.ts';

const fourFifths = 0.8;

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
  /** Null for a group under 10, and then so is every comparison. */
  male: Rate | null;
  female: Rate | null;
  /** The lower rate over the higher. Null when nobody passes. */
  impactRatio: number | null;
  belowFourFifths: boolean;
  fisherTwoSidedP: number | null;
}

function groupScores(people: Person[], gender: Gender): number[] | null {
  const scores = people.flatMap((person) => (person.gender === gender ? (person.score ?? []) : []));
  return scores.length < leastGroupSize ? null : scores;
}

/** Female minus male, over the pooled SD. Null if a group is under 10 or nobody differs within a group. */
export function cohenD(people: Person[]): number | null {
  const [male, female] = [groupScores(people, 1), groupScores(people, 2)];
  return male && female ? standardizedDifference(female, male) : null;
}

function rateOf(scores: number[] | null, cutoff: number): Rate | null {
  if (!scores) return null;
  const pass = scores.filter((score) => score >= cutoff - tolerance).length;
  return { pass, fail: scores.length - pass, rate: pass / scores.length };
}

/** How a cutoff would treat men and women. People without a score or a stated gender are left out. */
export function checkFairness(people: Person[], cutoff: number): Fairness {
  const male = rateOf(groupScores(people, 1), cutoff);
  const female = rateOf(groupScores(people, 2), cutoff);
  if (!male || !female)
    return { male, female, impactRatio: null, belowFourFifths: false, fisherTwoSidedP: null };

  const higher = Math.max(male.rate, female.rate);
  const impactRatio = higher === 0 ? null : Math.min(male.rate, female.rate) / higher;
  return {
    male,
    female,
    impactRatio,
    belowFourFifths: impactRatio !== null && impactRatio < fourFifths - tolerance,
    fisherTwoSidedP: fisherTwoSidedP([male.pass, male.fail], [female.pass, female.fail]),
  };
}

/** Where a cutoff is first tried: the middle of the scores' axis. */
export function defaultCutoff({ min, max }: ScoreAxis): number {
  return (min + max) / 2;
}

/** Cut, not rounded, so that a ratio under four fifths never reads 0.80. */
export function impactRatioText(ratio: number): string {
  return (Math.floor((ratio + tolerance) * 100) / 100).toFixed(2);
}
