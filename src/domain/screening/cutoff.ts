import { sum, tolerance } from '../arrays.ts';
import { z90 } from '../scoring/standard-scores.ts';
import { compareRates, type Rate } from '../statistics/fairness.ts';
import { minGroupSize } from '../statistics/limits.ts';

/** The pass rates name at most 20 groups. Smaller ones are added up in one row. */
const maxGroups = 20;

export const isAtOrAbove = (score: number, line: number): boolean => score >= line - tolerance;

/**
 * Half the width of the 90% band of a number right, by Lord's binomial error model: √(x(n − x)/(n − 1)).
 * It needs no norm, and is a little wide, because it takes all questions to be equally hard.
 */
export function numberRightMargin(line: number, questionCount: number): number | null {
  if (questionCount < 2) return null;
  // The formula gives no error at all for none or all right, so a line there takes that of the next score.
  const right = Math.min(questionCount - 1, Math.max(1, line));
  return z90 * Math.sqrt((right * (questionCount - right)) / (questionCount - 1));
}

/** Counts the people on each side of the line whose own error band reaches it. */
export function countNearLine(
  distribution: { score: number; count: number }[],
  line: number,
  margin: number,
): { aboveCount: number; belowCount: number } {
  const near = distribution.filter(({ score }) => Math.abs(score - line) <= margin + tolerance);
  const countOn = (isAbove: boolean): number =>
    sum(near.filter(({ score }) => isAtOrAbove(score, line) === isAbove).map(({ count }) => count));
  return { aboveCount: countOn(true), belowCount: countOn(false) };
}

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
  impactRatio: number | null;
  belowFourFifths: boolean;
  fisherTwoSidedP: number | null;
}

function rateOf({ size, passCount }: GroupTally): Rate {
  return { pass: passCount, fail: size - passCount, rate: passCount / size };
}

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
  const [highest] = compared.toSorted((a, b) => rateOf(b).rate - rateOf(a).rate);
  const uncompared = { impactRatio: null, belowFourFifths: false, fisherTwoSidedP: null };

  return groups.map((group) => {
    const { label, size, passCount } = group;
    if (size < minGroupSize) return { label, size, passCount: null, rate: null, ...uncompared };
    const figures = { label, size, passCount, rate: rateOf(group).rate };
    if (!highest || compared.length < 2 || group.isUnstated) return { ...figures, ...uncompared };
    const comparison = compareRates(rateOf(group), rateOf(highest));
    return { ...figures, ...comparison, ...(group === highest && { fisherTwoSidedP: null }) };
  });
}
