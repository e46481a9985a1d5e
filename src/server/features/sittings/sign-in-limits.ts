import { Problem } from '../../../contract/problems.ts';
import { guessLimits, maxGuessableIds, secondsUntil } from '../../../domain/access/failure-limits.ts';
import { secondsToWait } from '../../../domain/access/throttle.ts';
import type { Context } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { sourceOf } from '../../platform/http/source.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { countAgainst, counterOf } from '../../platform/throttling/failure-limits.ts';
import { lockFailureCount } from '../../platform/throttling/failure-queries.ts';
import { hashToken } from '../../platform/tokens.ts';
import { findCustomer } from '../companies/queries.ts';
import { queueMail } from '../mail/operations.ts';
import { admitNotice } from '../quotas/enforcement.ts';
import { aboutTest } from '../tests/operations.ts';
import type { StoredTest } from '../tests/queries.ts';
import type { SignInMethod } from './sign-in-method.ts';
import {
  type CounterKeys,
  countOwnIds,
  deletePause,
  type FailureState,
  findLastPauseEnd,
  readFailureState,
  recordPause,
} from './sign-in-queries.ts';

// Failures at a roster's own IDs are counted per test, and too many pause sign-in by those IDs, even a correct one.
// Failures at generated IDs and links are counted across tests. Nobody can guess those, so a correct one always works.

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

function unguessableKeys(source: string): CounterKeys {
  return { bySource: counterOf('examineesBySource', source).key, inAll: counterOf('examineesInAll').key };
}

/** Reads the attempt's failure counts in one statement, which locks nothing. */
export async function readAttempt(
  db: Sql,
  method: SignInMethod,
  address: string | null,
  now: Date,
): Promise<{ attempt: Attempt; failures: FailureState }> {
  const source = sourceOf(address);
  const keys = { ifGuessable: guessKeys(method.testId, source), otherwise: unguessableKeys(source) };
  const { isGuessable, ...failures } = await readFailureState(db, { ...method, ...keys, now });
  const counterKeys = isGuessable ? keys.ifGuessable : keys.otherwise;
  return { attempt: { method, source, isGuessable, counterKeys }, failures };
}

/**
 * Throws unless the attempt may be checked. Past a limit, it returns the refusal to give if the attempt turns out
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

/** When the pause of a test's own IDs ends for this sign-in: `everywhere` for all sources, `somewhere` for any one. */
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
  // The counter for all sources is locked first, in the same order as a failed sign-in locks the counters.
  await lockFailureCount(tx, guessKeys(testId, '').inAll, context.now(), testId);
  await deletePause(tx, testId);
}

function pauseMail(test: StoredTest, baseUrl: string): { subject: string; text: string } {
  const lines = [
    `${test.customerName} ご担当者様`,
    '',
    `検査「${test.name}」で、IDと生年月日の誤りが続いたため、名簿で指定したIDでのログインを一時的に止めました。`,
    '第三者が、他人のIDと生年月日を試している可能性があります。',
    '個別リンクと、自動で発行されたIDは、これまでどおり使えます。ログイン済みの方も受検を続けられます。',
    '',
    '■ 受検者がログインできるようにするには',
    '・案内メールやQRコードで、個別リンクをお渡しください。',
    '・1名ずつであれば、受検者の画面の「ロックを解除」でログインできるようになります。',
    '・会場での入力ミスなど、原因がわかっている場合は、ホームの「IDでのログインの一時停止」から再開できます。',
    `${baseUrl}/home`,
    '',
    '■ お心当たりがない場合',
    '・検査の設定で「個別リンクからの受検だけを認める」を選ぶと、IDを試されることがなくなります。',
    '・本人より先に受検が始まっている方がいないか、受検者一覧でご確認ください。',
    '',
    'ホームから再開するまで、この検査について同じお知らせは送りません。',
  ];
  return { subject: 'IDでのログインを一時的に止めました', text: `${lines.join('\n')}\n` };
}

/** Puts the test on its staff's home page. The customer is mailed once, until staff resume the test. */
export async function reportPause(context: Context, tx: Sql, test: StoredTest): Promise<void> {
  const { partnerId, customerId } = test;
  if (!(await recordPause(tx, aboutTest(test), context.now()))) return;
  await context.audit(tx, { ...aboutTest(test), event: 'test.idSignInPaused' });
  if (!(await admitNotice(context, tx, test))) return;

  const { contactEmail } = orNotFound(await findCustomer(tx, customerId));
  await queueMail(context, tx, {
    ...pauseMail(test, context.settings.baseUrl),
    to: contactEmail,
    about: { partnerId, customerId },
  });
}
