import { Problem } from '../../../contract/problems.ts';
import { guessLimits, maxGuessableIds, secondsUntil } from '../../../domain/access/failure-limits.ts';
import { secondsToWait } from '../../../domain/access/throttle.ts';
import type { Context } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { sourceOf } from '../../platform/http/source.ts';
import { countAgainst, counterOf } from '../../platform/throttling/failure-limits.ts';
import { lockFailureCount } from '../../platform/throttling/failure-queries.ts';
import { hashToken } from '../../platform/tokens.ts';
import type { SignInMethod } from './sign-in-method.ts';
import {
  type CounterKeys,
  countOwnIds,
  deletePause,
  type FailureState,
  findLastPauseEnd,
  readFailureState,
} from './sign-in-queries.ts';

// Failures at a roster's own IDs are counted for the test, and too many pause those IDs, right or wrong. Failures
// at drawn IDs and links are counted across tests. Nobody can guess those, so a right one always gets in.

/** How someone is signing in, and the counters that its failure would be added to. */
export interface Attempt {
  method: SignInMethod;
  source: string;
  isGuessable: boolean;
  counterKeys: CounterKeys;
}

function guessKeys(testId: string, source: string): CounterKeys {
  return { bySource: hashToken(`guesses ${testId} ${source}`), inAll: hashToken(`guesses ${testId}`) };
}

function strangerKeys(source: string): CounterKeys {
  return { bySource: counterOf('examineesBySource', source).key, inAll: counterOf('examineesInAll').key };
}

/** One read, which locks nothing. */
export async function readAttempt(
  db: Sql,
  method: SignInMethod,
  address: string | null,
  now: Date,
): Promise<{ attempt: Attempt; failures: FailureState }> {
  const source = sourceOf(address);
  const keys = { ifGuessable: guessKeys(method.testId, source), otherwise: strangerKeys(source) };
  const { isGuessable, ...failures } = await readFailureState(db, { ...method, ...keys, now });
  const counterKeys = isGuessable ? keys.ifGuessable : keys.otherwise;
  return { attempt: { method, source, isGuessable, counterKeys }, failures };
}

/**
 * Throws unless the attempt may be checked. Past a limit it gives the refusal for an attempt that then turns out
 * wrong, which is the same whether or not the ID exists.
 */
export function admitAttempt(
  { method, isGuessable }: Attempt,
  failures: FailureState,
  now: Date,
): Problem | undefined {
  const pausedSeconds = secondsUntil(failures.refusesUntil, now);
  const code = isGuessable ? 'id_sign_in_paused' : 'exam_sign_in_limited';
  const limited = pausedSeconds > 0 ? new Problem(code, { retryAfterSeconds: pausedSeconds }) : undefined;
  if (limited && isGuessable && secondsUntil(failures.exemptUntil, now) === 0) throw limited;

  const retryAfterSeconds = secondsToWait(failures, now);
  if (retryAfterSeconds === 0) return limited;
  throw limited && method.loginId ? limited : new Problem('too_many_attempts', { retryAfterSeconds });
}

/** Adds a failure to the attempt's counters, and says whether that has paused the test's own IDs. */
export async function countAcrossIds(tx: Sql, attempt: Attempt, now: Date): Promise<boolean> {
  if (!attempt.isGuessable) {
    await countAgainst(tx, counterOf('examineesInAll'), now);
    await countAgainst(tx, counterOf('examineesBySource', attempt.source), now);
    return false;
  }

  const { testId } = attempt.method;
  const { inAll, bySource } = attempt.counterKeys;
  const limits = guessLimits(await countOwnIds(tx, testId, maxGuessableIds));
  const pausesAll = await countAgainst(tx, { key: inAll, limit: limits.inAll, testId }, now);
  const pausesSource = await countAgainst(tx, { key: bySource, limit: limits.bySource, testId }, now);
  return pausesAll || pausesSource;
}

/** Until when a pause of the test's own IDs refuses this sign-in: from every source, and from at least one. */
export async function pausedUntil(
  db: Sql,
  method: SignInMethod,
  now: Date,
): Promise<{ everywhere: Date | null; somewhere: Date | null }> {
  const { attempt, failures } = await readAttempt(db, method, null, now);
  const isAffected = attempt.isGuessable && secondsUntil(failures.exemptUntil, now) === 0;
  if (!isAffected) return { everywhere: null, somewhere: null };

  const ifAhead = (end: Date | null): Date | null => (secondsUntil(end, now) > 0 ? end : null);
  return {
    everywhere: ifAhead(failures.refusesUntil),
    somewhere: ifAhead(await findLastPauseEnd(db, method.testId)),
  };
}

export async function forgetGuesses(context: Context, tx: Sql, testId: string): Promise<void> {
  // First the counter for all sources, in the order that a failure locks them.
  await lockFailureCount(tx, guessKeys(testId, '').inAll, context.now(), testId);
  await deletePause(tx, testId);
}
