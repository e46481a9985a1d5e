import type { Reply } from '../../../contract/call.ts';
import type { examineeEditCalls } from '../../../contract/examinee-edits.ts';
import { Problem } from '../../../contract/problems.ts';
import { periodState } from '../../../domain/time/period.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Body } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { aboutTest } from '../tests/operations.ts';
import { findTest, lockTest } from '../tests/queries.ts';
import { lockNextBlankSeat } from '../tests/seat-queries.ts';
import { drawLoginId } from '../tests/seats.ts';
import { checkBirthDate } from './credentials.ts';
import { noExtraTime, notHandedOut, notSignedIn } from './holders.ts';
import { handOutLinks, revokeAccess } from './links.ts';
import { findSeatByEmail, updateSeat } from './queries.ts';

type AddExaminee = typeof examineeEditCalls.addExaminee;

/** Puts a person in a blank seat under a new ID, because the old ID may have been read off a screen, unrecorded. */
export function addExaminee(
  context: StaffContext,
  testId: string,
  { voidsHandedOut, ...person }: Body<AddExaminee>,
): Promise<Reply<AddExaminee>> {
  const now = context.now();
  if (person.birthDate) checkBirthDate(person.birthDate, now);
  const details = Object.fromEntries(Object.entries(person).filter(([, value]) => value));

  return context.transaction(async (tx) => {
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
