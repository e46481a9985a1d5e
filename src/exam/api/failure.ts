import type { ProblemBody } from '../../contract/problems.ts';

/** Why a call failed: the server refused it, no readable reply came, or this app has a bug. */
export type Failure = ProblemBody | { code: 'unreachable' } | { code: 'unexpected' };

export class CallError extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.code);
    this.failure = failure;
  }
}

export function failureOf(error: unknown): Failure {
  if (error instanceof CallError) return error.failure;
  console.error(error);
  return { code: 'unexpected' };
}

/** Whether the very same request may succeed later. */
export function isTemporary(failure: Failure): boolean {
  if (failure.code === 'unreachable') return true;
  return 'status' in failure && (failure.status >= 500 || failure.status === 429);
}

export function needsSignIn(failure: Failure): boolean {
  return ['not_signed_in', 'taken_over', 'signed_in_as_other'].includes(failure.code);
}

export function isTimeUp(failure: Failure): boolean {
  return failure.code === 'part_timed_out' || failure.code === 'test_closed';
}
