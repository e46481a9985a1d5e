import { Problem } from '../../../contract/problems.ts';
import type { ExamPart, sittingCalls } from '../../../contract/sittings.ts';
import { isLinkOnly } from '../../../domain/examinees/status.ts';
import { hourMs } from '../../../domain/time/durations.ts';
import type { Context, ExamContext } from '../../platform/context.ts';
import { system } from '../../platform/database/system.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body } from '../../platform/http/route.ts';
import type { Services } from '../../platform/services.ts';
import { clearAttempts, countFailure } from '../../platform/throttling/attempts.ts';
import { hashToken, newToken } from '../../platform/tokens.ts';
import { checkBirthDate } from '../examinees/credentials.ts';
import { type Seat, updateSeat } from '../examinees/queries.ts';
import { aboutTest } from '../tests/operations.ts';
import { admitExaminee, byExaminee, requireAdmission } from './admission.ts';
import { requireTest } from './exam-link.ts';
import { listOwnParts } from './menu.ts';
import { type Attempt, admitAttempt, countAcrossIds, readAttempt, reportPause } from './sign-in-limits.ts';
import { type SignInMethod, signInMethodOf } from './sign-in-method.ts';
import { deleteExpiredSessions, deleteSession, lockFailureState, replaceSession } from './sign-in-queries.ts';

type Calls = typeof sittingCalls;
type SignIn = Body<Calls['examSignIn']>;

const sessionMs = 12 * hourMs;

async function recordBirthDate(
  services: Services,
  tx: Sql,
  seat: Seat,
  { birthDate, askBeforeRecording }: SignIn,
): Promise<void> {
  if (askBeforeRecording) throw new Problem('birth_date_unconfirmed');
  await updateSeat(tx, seat.id, { birthDate });
  // Someone who sat on paper already has a report.
  if (seat.status === 'finished')
    await services.events.raise(tx, 'reportsChanged', { testId: seat.testId, seatIds: [seat.id] });
}

/** Whether the sign-in may enter the seat. A link-only seat refuses its ID like a wrong date, which reveals nothing. */
function mayEnter(seat: Seat, method: SignInMethod, birthDate: string): boolean {
  if (method.loginId && isLinkOnly(seat)) return false;
  return !seat.birthDate || seat.birthDate === birthDate;
}

/** Refuses what is past a limit before any transaction begins, so that a flood writes nothing. */
async function refuseEarly(context: Context, method: SignInMethod, now: Date): Promise<Attempt> {
  const sql = system(context).frequentSql;
  const { attempt, failures } = await readAttempt(sql, method, context.address, now);
  const limited = admitAttempt(attempt, failures, now);
  if (limited && !(await method.lockSeat(sql))) throw limited;
  return attempt;
}

interface SignedIn {
  token: string;
  parts: ExamPart[];
  owner: string;
  allowsHttp: boolean;
}

/** The page-owner value of a person. A seat that passes to someone else gets a new login ID, and so a new value. */
function ownerOf({ id, loginId }: Seat): string {
  return hashToken(`owner ${id} ${loginId}`).toString('hex', 0, 8);
}

export async function examSignIn(context: Context, input: SignIn): Promise<SignedIn> {
  const now = context.now();
  const test = await requireTest(context, input.key);
  if (test.isPreview) throw new Problem('unknown_test');
  await requireAdmission(system(context).sql, test, now);
  checkBirthDate(input.birthDate, now);

  const method = signInMethodOf(test, input);
  const attempt = await refuseEarly(context, method, now);
  const token = newToken();
  const outcome = await system(context).frequentTransaction(async (tx) => {
    // The limits are checked again under the lock, since guesses that were sent together all pass the early check.
    const failures = await lockFailureState(tx, method.attemptKey, attempt.counterKeys, now);
    const limited = admitAttempt(attempt, failures, now);
    const seat = await method.lockSeat(tx);
    if (limited && !seat) throw limited;

    if (!seat || !mayEnter(seat, method, input.birthDate)) {
      await countFailure(tx, method.attemptKey, failures, now);
      await context.audit(tx, {
        ...aboutTest(test),
        event: 'examinee.signInFailed',
        seatIds: seat ? [seat.id] : [],
        personal: { typedLoginId: input.loginId },
      });
      if (limited) return { refusal: method.loginId ? limited : method.refusal(seat), hasPaused: false };
      return { refusal: method.refusal(seat), hasPaused: await countAcrossIds(tx, attempt, now) };
    }

    await requireAdmission(tx, test, now, seat.id);
    if (!seat.birthDate) await recordBirthDate(context, tx, seat, input);
    await clearAttempts(tx, method.attemptKey);
    await replaceSession(tx, {
      tokenHash: hashToken(token),
      seatId: seat.id,
      createdAt: now,
      expiresAt: new Date(now.getTime() + sessionMs),
    });
    await context.audit(tx, byExaminee(seat));
    return { signedIn: { owner: ownerOf(seat), parts: await listOwnParts(tx, seat) } };
  });

  if (outcome.signedIn) return { ...outcome.signedIn, token, allowsHttp: !test.usesHttps };
  // The pause gets its own transaction, because it refers to the test, which must be locked before any seat.
  if (outcome.hasPaused) await system(context).transaction((tx) => reportPause(context, tx, test));
  // The refusal is thrown outside the transaction, so that the failure's count and log entry are committed.
  throw outcome.refusal;
}

export function examSignOut(context: ExamContext): Promise<void> {
  return system(context).transaction(async (tx) => {
    const seat = await admitExaminee(context, tx);
    await deleteSession(tx, context.tokenHash);
    await context.audit(tx, byExaminee(seat));
  });
}

export function sweepExamSessions(services: Services): Promise<void> {
  return deleteExpiredSessions(system(services).sql, services.now());
}
