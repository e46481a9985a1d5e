import { at, sum, tolerance } from '../arrays.ts';
import { minGroupSize } from './limits.ts';

// A cut-off's preview, the analysis screen's fairness check and report 31 all compare pass rates here.

const fourFifths = 0.8;
export const significance = 0.05;

/** The pass rates name at most 20 groups. Smaller ones are added up in one row. */
const maxGroups = 20;

export const isAtOrAbove = (score: number, line: number): boolean => score >= line - tolerance;

export interface GroupTally {
  label: string;
  size: number;
  passCount: number;
  /** People who stated nothing are no group, so they are counted and not compared. */
  isUnstated: boolean;
}

export interface GroupRate {
  label: string;
  size: number;
  passCount: number | null;
  rate: number | null;
  /** The group's pass rate over the highest. Null when nobody passes. */
  impactRatio: number | null;
  belowFourFifths: boolean;
  /** Against the group that passes most, which has none itself. */
  fisherTwoSidedP: number | null;
  /** Whether chance alone could well put this group so far under the highest. */
  mayBeChance: boolean;
}

const rateOf = ({ size, passCount }: GroupTally): number => passCount / size;

const outcomesOf = ({ size, passCount }: GroupTally): [number, number] => [passCount, size - passCount];

function withRestAddedUp(bySize: GroupTally[]): GroupTally[] {
  const stated = bySize.filter(({ isUnstated }) => !isUnstated);
  const rest = stated.slice(maxGroups);
  const others = {
    label: `そのほか（${rest.length}種類）`,
    size: sum(rest.map(({ size }) => size)),
    passCount: sum(rest.map(({ passCount }) => passCount)),
    isUnstated: true,
  };
  const unstated = bySize.filter(({ isUnstated }) => isUnstated);
  return [...stated.slice(0, maxGroups), ...(rest.length > 0 ? [others] : []), ...unstated];
}

/** Gives each group's pass rate, and compares it with the highest by the four-fifths rule. */
export function groupRates(tallies: GroupTally[]): GroupRate[] {
  const groups = withRestAddedUp(tallies.toSorted((a, b) => b.size - a.size));
  const compared = groups.filter(({ size, isUnstated }) => size >= minGroupSize && !isUnstated);
  const [highest] = compared.toSorted((a, b) => rateOf(b) - rateOf(a));
  const uncompared = { impactRatio: null, belowFourFifths: false, fisherTwoSidedP: null, mayBeChance: false };
  // The highest of many groups is partly the luckiest, so a gap is tested as one of all the pairs (Bonferroni).
  const pairCount = (compared.length * (compared.length - 1)) / 2;

  return groups.map((group) => {
    const { label, size, passCount } = group;
    if (size < minGroupSize) return { label, size, passCount: null, rate: null, ...uncompared };
    const figures = { label, size, passCount, rate: rateOf(group) };
    if (!highest || compared.length < 2 || group.isUnstated) return { ...figures, ...uncompared };
    const impactRatio = highest.passCount === 0 ? null : rateOf(group) / rateOf(highest);
    const belowFourFifths = impactRatio !== null && impactRatio < fourFifths - tolerance;
    const p = group === highest ? null : fisherTwoSidedP(outcomesOf(group), outcomesOf(highest));
    const mayBeChance = belowFourFifths && p !== null && p * pairCount >= significance;
    return { ...figures, impactRatio, belowFourFifths, fisherTwoSidedP: p, mayBeChance };
  });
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
