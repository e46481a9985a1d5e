import { isDeepStrictEqual } from 'node:util';
import type { Reply } from '../../../contract/call.ts';
import type { ExamineeDetails, examineeEditCalls } from '../../../contract/examinee-edits.ts';
import { invalidField, Problem } from '../../../contract/problems.ts';
import type { PersonalPart } from '../../../documents/reports/report-bundles.ts';
import { replacesAddress } from '../../../domain/email.ts';
import { isRenaming, loginIdFault, type Tie, ties } from '../../../domain/examinees/editing.ts';
import { hasDrawnShape } from '../../../domain/examinees/login-ids.ts';
import { actualChanges, hasAny, withChanges } from '../../../domain/fields/field.ts';
import { periodState } from '../../../domain/time/period.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { passesConstraint } from '../../platform/database/transaction.ts';
import type { Body } from '../../platform/http/route.ts';
import { orNotFound, requireVersion } from '../../platform/record-checks.ts';
import { readFieldChanges } from '../fields/values.ts';
import { recordReplacedPeople } from '../journal/queries.ts';
import { aboutTest } from '../tests/operations.ts';
import { findTest, lockTest } from '../tests/queries.ts';
import { lockNextBlankSeat } from '../tests/seat-queries.ts';
import { drawLoginId } from '../tests/seats.ts';
import { checkBirthDate } from './credentials.ts';
import { noExtraTime, notHandedOut, notSignedIn, requireSeat } from './holders.ts';
import { handOutLinks, revokeAccess } from './links.ts';
import { findSeatByEmail, hasInterview, lockSeat, type Seat, updateSeat } from './queries.ts';

type Edit = Body<typeof examineeEditCalls.updateExaminee>;

const printedDetails: (keyof PersonalPart['subject'])[] = ['name', 'kana', 'loginId', 'birthDate'];

/** Whether these changes to a seat show in its report. */
export function changesReport(changes: object): boolean {
  return printedDetails.some((detail) => detail in changes);
}

async function tiesOf(tx: Sql, seat: Seat): Promise<Tie[]> {
  const hasStarted = seat.status !== 'notStarted';
  const has = {
    result: hasStarted,
    profile: !hasStarted && seat.consentedAt,
    email: seat.email,
    link: seat.linkToken,
    slip: seat.handedOutBy === 'slip',
    interview: await hasInterview(tx, seat.id),
  };
  return ties.filter((tie) => has[tie]);
}

export function getExamineeDetails(context: StaffContext, id: string): Promise<ExamineeDetails> {
  return context.transaction(async (tx) => {
    const seat = await requireSeat(tx, id);
    const test = orNotFound(await findTest(tx, seat.testId));
    await context.audit(tx, { ...aboutTest(test), seatIds: [id] });
    return { ...seat, ties: await tiesOf(tx, seat) };
  });
}

async function checkEdit(tx: Sql, seat: Seat, edit: Edit, now: Date): Promise<void> {
  requireVersion(seat, edit.version);
  const fault = loginIdFault(edit.loginId, seat.loginId);
  if (fault) throw invalidField('loginId', fault);

  const hasStarted = seat.status !== 'notStarted';
  if (edit.birthDate) checkBirthDate(edit.birthDate, now);
  // A blank date would let anyone with the ID sign in as this person.
  if (hasStarted && seat.birthDate && !edit.birthDate) {
    throw invalidField(
      'birthDate',
      '受検を始めた方の生年月日は空にできません。正しい日付を入力してください。',
    );
  }
  if (hasStarted && edit.renameReason === 'otherPerson') throw new Problem('seat_already_used');
  if (!edit.renameReason && isRenaming(seat, edit.name) && (await tiesOf(tx, seat)).length > 0) {
    throw new Problem('rename_unconfirmed');
  }
}

function changesOf(seat: Seat, { version, renameReason, fields = {}, ...details }: Edit): Partial<Seat> {
  const changed = Object.entries(details)
    .map(([field, value]) => [field, value === '' ? null : value] as const)
    .filter(([field, value]) => value !== seat[field as keyof typeof details]);
  const values = withChanges(renameReason === 'otherPerson' ? {} : seat.fields, fields);
  return {
    ...Object.fromEntries(changed),
    ...(!isDeepStrictEqual(values, seat.fields) && { fields: values }),
  };
}

/** Whether the seat's link and ID were mailed to an address that is being replaced, and so may be with a stranger. */
function leavesLinkAtOldAddress(seat: Seat, { email }: Partial<Seat>): boolean {
  return replacesAddress(seat.email, email) && seat.linkToken !== null && seat.status === 'notStarted';
}

export function updateExaminee(context: StaffContext, id: string, edit: Edit): Promise<void> {
  return context.transaction(async (tx) => {
    const { customerId } = await requireSeat(tx, id);
    const fieldChanges = await readFieldChanges(tx, customerId, edit.fields);
    // An erased seat cannot be locked, and `requireSeat` says so.
    const seat = (await lockSeat(tx, id)) ?? (await requireSeat(tx, id));
    const test = orNotFound(await findTest(tx, seat.testId));
    await checkEdit(tx, seat, edit, context.now());

    const changes = changesOf(seat, { ...edit, fields: fieldChanges });
    const isIdTyped = 'loginId' in changes;
    const isReplacing = edit.renameReason === 'otherPerson';
    const isLinkExposed = leavesLinkAtOldAddress(seat, changes);
    // A student number is the person's own, and stays with them through a new address.
    const needsNewId = !isIdTyped && (isReplacing || (isLinkExposed && hasDrawnShape(seat.loginId)));
    if (needsNewId) changes.loginId = await drawLoginId(tx, test.id);

    const fields = Object.keys(changes);
    const columns = {
      ...changes,
      ...(needsNewId && notHandedOut),
      ...(isReplacing && {
        ...noExtraTime,
        ...notSignedIn,
        heldSince: context.now(),
        isFromRoster: edit.name !== '',
      }),
    };
    if (
      Object.keys(columns).length > 0 &&
      !(await passesConstraint(tx, 'seats_login_id', () => updateSeat(tx, id, columns)))
    ) {
      throw invalidField('loginId', 'このコードは既に使用されています');
    }
    // A typed ID counts as handed out, and as guessable even if it looks like a drawn one.
    if (isIdTyped) await updateSeat(tx, id, { handedOutBy: 'slip', needsLinkFirst: true });
    if (isReplacing) await recordReplacedPeople(tx, [id]);
    if (isReplacing || isLinkExposed) await revokeAccess(tx, [id]);
    if (changesReport(changes))
      await context.events.raise(tx, 'reportsChanged', { testId: test.id, seatIds: [id] });
    if (changes.fields) {
      const values = { seatIds: [id], keys: Object.keys(actualChanges(seat.fields, fieldChanges)) };
      await context.events.raise(tx, 'summariesChanged', { customerId, values });
    }
    await context.audit(tx, { ...aboutTest(test), seatIds: [id], fields });
  });
}

type AddExaminee = typeof examineeEditCalls.addExaminee;

/** Puts a person in a blank seat under a new ID, because the old ID may have been read off a screen, unrecorded. */
export function addExaminee(
  context: StaffContext,
  testId: string,
  { voidsHandedOut, fields, ...person }: Body<AddExaminee>,
): Promise<Reply<AddExaminee>> {
  const now = context.now();
  if (person.birthDate) checkBirthDate(person.birthDate, now);
  const given = Object.fromEntries(Object.entries(person).filter(([, value]) => value));

  return context.transaction(async (tx) => {
    const { customerId } = orNotFound(await findTest(tx, testId));
    const values = withChanges({}, await readFieldChanges(tx, customerId, fields));
    const details = { ...given, ...(hasAny(values) && { fields: values }) };
    // Additions to one test take turns, so two with the same address cannot both pass.
    await lockTest(tx, testId);
    const test = orNotFound(await findTest(tx, testId));
    if (periodState(test, now) === 'closed') throw new Problem('test_over');
    const present = person.email && (await findSeatByEmail(tx, testId, person.email));
    if (present) throw new Problem('examinee_present', { examineeId: present.id });

    const seat = await lockNextBlankSeat(tx, testId);
    if (!seat) throw new Problem('no_blank_seat');
    const { id, number } = seat;
    if (seat.isHandedOut && !voidsHandedOut) throw new Problem('seat_handed_out', { number });

    const loginId = await drawLoginId(tx, testId);
    await revokeAccess(tx, [id]);
    await updateSeat(tx, id, {
      ...notSignedIn,
      ...noExtraTime,
      ...notHandedOut,
      ...details,
      gender: person.gender,
      loginId,
      heldSince: now,
      isFromRoster: true,
    });
    const [link] = await handOutLinks(context, tx, test, [id]);
    await context.audit(tx, { ...aboutTest(test), seatIds: [id], fields: Object.keys(details) });
    return { id, number, loginId, url: orNotFound(link).url, voidedLoginId: seat.loginId };
  });
}
