import type { assistanceCalls } from '../../../contract/assistance.ts';
import { invalidField } from '../../../contract/problems.ts';
import { isNamedByStaff } from '../../../domain/examinees/person.ts';
import { dayMs } from '../../../domain/time/durations.ts';
import type { StaffContext } from '../../platform/context.ts';
import { system } from '../../platform/database/system.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { deleteAttempts, exemptAttempts } from '../../platform/throttling/attempt-queries.ts';
import { lockedUntil } from '../../platform/throttling/attempts.ts';
import { checkBirthDate, examineeKey, seatKeys } from '../examinees/credentials.ts';
import { notSignedIn, requireSameHolders, requireSeat } from '../examinees/holders.ts';
import { deleteExamSessions, lockSeat, type Seat, updateSeat } from '../examinees/queries.ts';
import { forgetGuesses, pausedUntil } from '../sittings/sign-in-limits.ts';
import { signInById } from '../sittings/sign-in-method.ts';
import { aboutTest, lockLiveTest } from '../tests/operations.ts';
import { aboutAssistance } from './assisted-seat.ts';

// Failed sign-ins belong to no tenant, so only the table owner reaches them. The seat is read as the caller first.

/** Clears the birth date with the sign-in and the profile, because whoever recorded it may have been somebody else. */
async function clearBirthDate(tx: Sql, seat: Seat, now: Date): Promise<string> {
  if (seat.status !== 'notStarted') {
    const message = '受検を始めた方の生年月日は空にできません。正しい日付を入力してください。';
    throw invalidField('birthDate', message);
  }
  await updateSeat(tx, seat.id, {
    ...notSignedIn,
    birthDate: null,
    ...(!isNamedByStaff(seat) && { gender: 0, heldSince: now }),
  });
  await deleteExamSessions(tx, [seat.id]);
  return '生年月日の登録を取り消し';
}

async function changeBirthDate(tx: Sql, seat: Seat, birthDate: string | null, now: Date): Promise<string> {
  if (birthDate === null) return clearBirthDate(tx, seat, now);
  checkBirthDate(birthDate, now);
  await updateSeat(tx, seat.id, { birthDate });
  return '生年月日を訂正';
}

export async function unlockExaminee(
  context: StaffContext,
  seatId: string,
  { birthDate, asOf, reason }: Body<typeof assistanceCalls.unlockExaminee>,
): Promise<void> {
  const { testId, loginId, linkToken } = await context.transaction((tx) => requireSeat(tx, seatId));
  const now = context.now();

  await system(context).transaction(async (tx) => {
    // The failure counts are locked before the seat, in the same order as a sign-in locks them.
    await deleteAttempts(tx, seatKeys({ testId, loginId, linkToken }));
    await exemptAttempts(tx, examineeKey(testId, loginId), now, new Date(now.getTime() + dayMs));
    const seat = orNotFound(await lockSeat(tx, seatId));
    requireSameHolders([seat], asOf);
    const isChanging = birthDate !== undefined && birthDate !== seat.birthDate;
    const note = isChanging ? await changeBirthDate(tx, seat, birthDate, now) : undefined;
    if (isChanging) await context.events.raise(tx, 'reportsChanged', { testId, seatIds: [seatId] });
    await context.audit(tx, {
      ...aboutAssistance(seat, reason, note),
      fields: isChanging ? ['birthDate'] : [],
    });
  });
}

/**
 * When this person can sign in again, after failures at their own seat or across the test's IDs.
 * A pause of a single source is returned too, because nobody knows which source they will come from.
 */
export async function lockEndsOf(
  context: StaffContext,
  seat: Seat,
): Promise<{ lockEnd: Date | null; sourcePauseEnd: Date | null }> {
  const own = await lockedUntil(context, seatKeys(seat));
  const { everywhere, somewhere } = await pausedUntil(system(context).sql, signInById(seat), context.now());
  const lockEnd = own && everywhere && own > everywhere ? own : (everywhere ?? own);
  return { lockEnd, sourcePauseEnd: somewhere };
}

export async function resumeIdSignIn(context: StaffContext, testId: string): Promise<void> {
  const test = await context.transaction((tx) => lockLiveTest(tx, testId));
  await system(context).transaction(async (tx) => {
    await forgetGuesses(context, tx, testId);
    await context.audit(tx, aboutTest(test));
  });
}
