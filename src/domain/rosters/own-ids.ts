import type { Step } from './plan.ts';

// An ID that a roster brings, such as a student number, can be guessed. Whoever came first to a seat without a
// birth date would set one, and so take the seat.

function hasOwnId({ seat, changes, action }: Step): boolean {
  if ('loginId' in changes) return changes.loginId !== null;
  // An ID that stays after a replacement is no secret either, because the replaced person knows it.
  return action === 'replace' || seat.needsLinkFirst;
}

/** Whether the row's seat will have an own ID and no birth date. */
export function hasGuessableId(step: Step): boolean {
  const { seat, changes, action } = step;
  const birthDate = 'birthDate' in changes ? changes.birthDate : seat.birthDate;
  return action !== 'started' && action !== 'present' && hasOwnId(step) && !birthDate;
}

/** Makes a seat with an own ID and no birth date admit only by its personal link, unless `admitById` is chosen. */
export function withSignInRule(step: Step, admitById: boolean): Step {
  const needsLinkFirst = hasOwnId(step) && !(admitById && hasGuessableId(step));
  const opensOnly = step.action === 'unchanged' && needsLinkFirst !== step.seat.needsLinkFirst;
  return { ...step, needsLinkFirst, action: opensOnly ? 'update' : step.action };
}
