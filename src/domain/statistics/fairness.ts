import { at, sum, tolerance } from '../arrays.ts';
import type { Gender } from '../examinees/person.ts';
import type { ScoreAxis } from '../scoring/score-axis.ts';
import { standardizedDifference } from './descriptives.ts';
import { minGroupSize } from './limits.ts';

const fourFifths = 0.8;

interface Person {
  gender: Gender | null;
  score: number | null;
}

export interface Rate {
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

function groupScores(people: Person[], gender: Gender): number[] | null {
  const scores = people.flatMap((person) => (person.gender === gender ? (person.score ?? []) : []));
  return scores.length < minGroupSize ? null : scores;
}

/**
 * Cohen's d: the women's mean less the men's, over the pooled SD. Null if a group is under 10 or nobody
 * differs within a group.
 */
export function cohenD(people: Person[]): number | null {
  const [male, female] = [groupScores(people, 1), groupScores(people, 2)];
  return male && female ? standardizedDifference(female, male) : null;
}

function rateOf(scores: number[] | null, cutoff: number): Rate | null {
  if (!scores) return null;
  const pass = scores.filter((score) => score >= cutoff - tolerance).length;
  return { pass, fail: scores.length - pass, rate: pass / scores.length };
}

export interface RateComparison {
  /** The group's pass rate over the highest. Null when nobody passes. */
  impactRatio: number | null;
  belowFourFifths: boolean;
  fisherTwoSidedP: number;
}

/** Compares a group's pass rate with that of the group that passes most. */
export function compareRates(group: Rate, highest: Rate): RateComparison {
  const impactRatio = highest.rate === 0 ? null : group.rate / highest.rate;
  return {
    impactRatio,
    belowFourFifths: impactRatio !== null && impactRatio < fourFifths - tolerance,
    fisherTwoSidedP: fisherTwoSidedP([group.pass, group.fail], [highest.pass, highest.fail]),
  };
}

/** How a cutoff would treat men and women. People without a score or a stated gender are left out. */
export function checkFairness(people: Person[], cutoff: number): Fairness {
  const male = rateOf(groupScores(people, 1), cutoff);
  const female = rateOf(groupScores(people, 2), cutoff);
  if (!male || !female)
    return { male, female, impactRatio: null, belowFourFifths: false, fisherTwoSidedP: null };

  const [lower, higher] = male.rate < female.rate ? [male, female] : [female, male];
  return { male, female, ...compareRates(lower, higher) };
}

/** The cutoff starts at the middle of the scores' axis. */
export function defaultCutoff({ min, max }: ScoreAxis): number {
  return (min + max) / 2;
}

/** Shows a ratio truncated, not rounded, so that a ratio under four fifths never reads 0.80. */
export function impactRatioText(ratio: number): string {
  return (Math.floor((ratio + tolerance) * 100) / 100).toFixed(2);
}

// Tables as likely as the observed one must count, so likelihoods are compared with room for rounding error.
const sameLikelihood = 1e-7;

function logFactorialsUpTo(last: number): number[] {
  const logs = [0];
  for (let n = 1; n <= last; n += 1) logs.push(at(logs, n - 1) + Math.log(n));
  return logs;
}

/** Fisher's exact test: the chance, given the margins, of a table no likelier than this one. */
export function fisherTwoSidedP([a, b]: [number, number], [c, d]: [number, number]): number {
  const logs = logFactorialsUpTo(a + b + c + d);
  const logChoose = (n: number, k: number): number => at(logs, n) - at(logs, k) - at(logs, n - k);
  const logChance = (corner: number): number =>
    logChoose(a + b, corner) + logChoose(c + d, a + c - corner) - logChoose(a + b + c + d, a + c);

  const leastCorner = Math.max(0, a - d);
  const tableCount = a + Math.min(b, c) - leastCorner + 1;
  const chances = Array.from({ length: tableCount }, (_, step) => logChance(leastCorner + step));
  const observed = logChance(a);
  return Math.min(1, sum(chances.filter((chance) => chance <= observed + sameLikelihood).map(Math.exp)));
}
