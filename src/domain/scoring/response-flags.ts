import { tolerance } from '../arrays.ts';
import type { Pack } from '../instruments/pack.ts';
import { midpoint } from '../instruments/questions.ts';
import { type ResponseFlag, responseFlags } from './profile.ts';

interface Responses {
  /** The chosen values in question order, null where blank. */
  values: (number | null)[];
  consistency: number | null;
  seconds: number | null;
}

const reaches = (count: number, threshold: number | null = null): boolean =>
  threshold !== null && count >= threshold;

function longestRun(values: (number | null)[]): number {
  let longest = 0;
  let run = 0;
  for (const [index, value] of values.entries()) {
    run = value !== null && value === values[index - 1] ? run + 1 : 1;
    longest = Math.max(longest, run);
  }
  return longest;
}

/** Finds signs that the answers deserve a second look. A flag never changes a score. */
export function flagsOf(pack: Pack, { values, consistency, seconds }: Responses): ResponseFlag[] {
  const { quality } = pack;
  const answered = values.filter((value) => value !== null);
  const countOn = (side: number): number =>
    answered.filter((value) => Math.sign(value - midpoint(pack)) === side).length;
  const isConsistencyBelow = (limit = 0): boolean => consistency !== null && consistency < limit - tolerance;

  const lowConsistency = isConsistencyBelow(quality.lowConsistency);
  const raised: Record<ResponseFlag, boolean> = {
    lowConsistency,
    checkConsistency: !lowConsistency && isConsistencyBelow(quality.checkConsistency),
    sameInARow: reaches(longestRun(values), quality.sameInARow),
    mostlyNeutral: reaches(countOn(0), quality.neutralAnswers),
    oneSided: reaches(Math.max(countOn(1), countOn(-1)), quality.oneSidedAnswers),
    manyUnanswered: reaches(values.length - answered.length, quality.unansweredQuestions),
    tooFast: seconds !== null && seconds < quality.secondsPerQuestion * answered.length,
  };
  return responseFlags.filter((flag) => raised[flag]);
}
