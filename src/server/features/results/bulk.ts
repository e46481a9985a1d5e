import type { examineeEditCalls, Review } from '../../../contract/examinee-edits.ts';
import type { ExamineeFilter } from '../../../contract/examinees.ts';
import { Problem } from '../../../contract/problems.ts';
import { shownNames } from '../../../domain/examinees/person.ts';
import { hasAny } from '../../../domain/fields/field.ts';
import type { ResponseFlag } from '../../../domain/scoring/profile.ts';
import { flagLabels } from '../../../domain/scoring/profile.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { readAsOf, requireSameHolders } from '../examinees/holders.ts';
import { listSeatsById, updateSeats } from '../examinees/queries.ts';
import { changeValues } from '../fields/queries.ts';
import { readFieldChanges } from '../fields/values.ts';
import { aboutTest } from '../tests/operations.ts';
import { findTest } from '../tests/queries.ts';
import { type ChosenSeat, listChosenSeats, listFlaggedSeats, listMatchingIds } from './list-queries.ts';

const maxFlaggedShown = 200;

export function listExamineeIds(
  context: StaffContext,
  testId: string,
  filter: ExamineeFilter,
): Promise<{ ids: string[]; asOf: string }> {
  return context.transaction(async (tx) => {
    orNotFound(await findTest(tx, testId));
    return { asOf: await readAsOf(tx, testId), ids: await listMatchingIds(tx, testId, filter) };
  });
}

/** Loads the chosen seats. A single id that is erased or belongs to another test refuses the whole call. */
async function requireChosen(
  tx: Sql,
  testId: string,
  ids: string[],
  { lock = false } = {},
): Promise<ChosenSeat[]> {
  const seats = await listChosenSeats(tx, testId, ids, lock);
  if (seats.length < new Set(ids).size) {
    const hasErased = (await listSeatsById(tx, ids)).some((seat) => seat.testId === testId && seat.erasedAt);
    throw new Problem(hasErased ? 'chosen_examinee_erased' : 'not_found');
  }
  return seats;
}

export function reviewExaminees(context: StaffContext, testId: string, ids: string[]): Promise<Review> {
  return context.transaction(async (tx) => {
    const test = orNotFound(await findTest(tx, testId));
    const seats = await requireChosen(tx, testId, ids);
    const chosen = new Set(ids);
    const flaggedParts = (await listFlaggedSeats(tx, testId)).filter(({ id }) => chosen.has(id));
    const flagged = [...new Map(flaggedParts.map((seat) => [seat.id, seat])).values()];
    const shown = flagged.slice(0, maxFlaggedShown);
    const flagsOf = (seatId: string): ResponseFlag[] => [
      ...new Set(flaggedParts.filter(({ id }) => id === seatId).flatMap(({ flags }) => flags)),
    ];
    await context.audit(tx, { ...aboutTest(test), seatIds: shown.map((seat) => seat.id) });

    return {
      unfinishedCount: seats.filter((seat) => seat.status !== 'finished').length,
      decidedCount: seats.filter((seat) => seat.verdict !== 0).length,
      flaggedCount: flagged.length,
      flagged: shown.map((seat) => ({
        ...seat,
        ...shownNames(seat),
        flags: flagsOf(seat.id).map((code) => ({ code, label: flagLabels[code] })),
      })),
    };
  });
}

export function changeExaminees(
  context: StaffContext,
  testId: string,
  { examineeIds, asOf, verdict, memo1, memo2, fields }: Body<typeof examineeEditCalls.changeExaminees>,
): Promise<{ total: number }> {
  const changes = {
    ...(verdict !== undefined && { verdict }),
    ...(memo1 !== undefined && { memo1: memo1 || null }),
    ...(memo2 !== undefined && { memo2: memo2 || null }),
  };

  return context.transaction(async (tx) => {
    const test = orNotFound(await findTest(tx, testId));
    const fieldChanges = await readFieldChanges(tx, test.customerId, fields);
    const seats = await requireChosen(tx, testId, examineeIds, { lock: true });
    requireSameHolders(seats, asOf);
    const seatIds = seats.map((seat) => seat.id);
    const changed = Object.keys(changes);
    if (changed.length > 0) await updateSeats(tx, seatIds, changes);
    if (hasAny(fieldChanges)) {
      await changeValues(tx, seatIds, fieldChanges);
      const values = { seatIds, keys: Object.keys(fieldChanges) };
      await context.events.raise(tx, 'summariesChanged', { customerId: test.customerId, values });
      changed.push('fields');
    }
    await context.audit(tx, { ...aboutTest(test), seatIds, fields: changed });
    return { total: seatIds.length };
  });
}
