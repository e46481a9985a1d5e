import { randomInt } from 'node:crypto';
import type { Reply } from '../../../contract/call.ts';
import type { SeatRange, slipCalls } from '../../../contract/slips.ts';
import { optionsOf } from '../../../contract/test-options.ts';
import { examLink, isLoopback } from '../../../domain/examinees/links.ts';
import { drawLoginIds } from '../../../domain/examinees/login-ids.ts';
import { isNamedByStaff } from '../../../domain/examinees/person.ts';
import { isLinkOnly } from '../../../domain/examinees/status.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Query } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { notHandedOut, notSignedIn } from '../examinees/holders.ts';
import { handOutLinks, refuseClosedOut, revokeAccess } from '../examinees/links.ts';
import { setLoginIds, updateSeats } from '../examinees/queries.ts';
import { countWithdrawals } from '../quotas/enforcement.ts';
import { aboutTest } from '../tests/operations.ts';
import { findTest } from '../tests/queries.ts';
import { listSeatKeys } from '../tests/seat-queries.ts';
import { listSlips, lockSlips, recordSlips, type Slip } from './queries.ts';

type Calls = typeof slipCalls;

/** The test is read after the lock. A deletion that got there first would hide the seats from every later write. */
async function lockOpenSlips(tx: Sql, testId: string, range: SeatRange): Promise<Slip[]> {
  const slips = await lockSlips(tx, testId, range);
  refuseClosedOut(orNotFound(await findTest(tx, testId)));
  return slips;
}

async function handOutSlips(tx: Sql, testId: string, range: SeatRange): Promise<Slip[]> {
  const slips = await lockOpenSlips(tx, testId, range);
  const seatIds = slips.map(({ id }) => id);
  await recordSlips(tx, seatIds);
  return slips;
}

export function getSlips(
  context: StaffContext,
  testId: string,
  { dryRun, ...range }: Query<Calls['getSlips']>,
): Promise<Reply<Calls['getSlips']>> {
  return context.transaction(async (tx) => {
    const test = orNotFound(await findTest(tx, testId));
    const url = examLink(context.settings.baseUrl, test);
    const slips = dryRun ? await listSlips(tx, testId, range) : await handOutSlips(tx, testId, range);
    const items = slips.map((slip) => ({ ...slip, isLinkOnly: isLinkOnly(slip) }));
    await context.audit(tx, { ...aboutTest(test), seatIds: 'wholeTest' });
    return { url, isLoopback: isLoopback(url), requiresLink: optionsOf(test).requiresLink, items };
  });
}

export function issueLinks(
  context: StaffContext,
  testId: string,
  range: SeatRange,
): Promise<Reply<Calls['issueLinks']>> {
  return context.transaction(async (tx) => {
    const test = orNotFound(await findTest(tx, testId));
    const seats = new Map((await handOutSlips(tx, testId, range)).map((seat) => [seat.id, seat]));
    const seatIds = [...seats.keys()];
    const links = await handOutLinks(context, tx, test, seatIds);
    await context.audit(tx, { ...aboutTest(test), seatIds });
    return { items: links.map(({ seatId, url }) => ({ ...orNotFound(seats.get(seatId)), url })) };
  });
}

export function reissueIds(
  context: StaffContext,
  testId: string,
  range: SeatRange,
): Promise<Reply<Calls['reissueIds']>> {
  return context.transaction(async (tx) => {
    const test = orNotFound(await findTest(tx, testId));
    const seats = await lockOpenSlips(tx, testId, range);
    const unstarted = seats.filter((seat) => seat.status === 'notStarted');
    const seatIds = unstarted.map((seat) => seat.id);
    const namedIds = unstarted.filter(isNamedByStaff).map((seat) => seat.id);
    const unnamedIds = unstarted.filter((seat) => !isNamedByStaff(seat)).map((seat) => seat.id);
    const taken = new Set((await listSeatKeys(tx, testId)).map((seat) => seat.loginId));

    await countWithdrawals(context, tx, test, seatIds.length, async () => {
      await setLoginIds(tx, seatIds, drawLoginIds(seatIds.length, randomInt, taken));
      // The old slip may have been in other hands.
      const cleared = { ...notSignedIn, ...notHandedOut };
      await updateSeats(tx, namedIds, cleared);
      // Where staff named nobody, the birth date is that of the old slip's holder, and would lock the new one out.
      await updateSeats(tx, unnamedIds, { ...cleared, birthDate: null, gender: 0, heldSince: context.now() });
      await revokeAccess(tx, seatIds);
    });
    await context.audit(tx, { ...aboutTest(test), seatIds, fields: ['loginId'] });
    return { reissuedCount: seatIds.length, startedCount: seats.length - seatIds.length };
  });
}
