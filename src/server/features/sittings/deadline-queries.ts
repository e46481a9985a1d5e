import { type RawBuilder, sql } from 'kysely';
import type { EndReason } from '../../../domain/examinees/status.ts';
import type { Answers } from '../../../domain/instruments/pack.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { cutOff, endMinute, timeUp } from './deadline-sql.ts';

/** Narrows a query to one test or one seat. With neither, it covers all tests. */
export interface Within {
  testId?: string;
  seatId?: string;
}

function unendedSittings(tx: Sql) {
  return tx
    .selectFrom('sittings')
    .innerJoin('seats', 'seats.id', 'sittings.seatId')
    .innerJoin('tests', 'tests.id', 'sittings.testId')
    .where('sittings.endedAt', 'is', null)
    .where((eb) => eb.ref('sittings.isCurrent'));
}

export function listOverdueSittings(
  tx: Sql,
  now: Date,
  within: Within,
): Promise<{ seatId: string; partId: string }[]> {
  return unendedSittings(tx)
    .select(['sittings.seatId', 'sittings.partId'])
    .where(sql.raw<Date>(cutOff), '<=', now)
    .where((eb) => eb.and({ 'sittings.testId': within.testId, 'sittings.seatId': within.seatId }))
    .execute();
}

/** Whether a closed test still has time for this seat, or without `seatId` for any of its seats. */
export async function hasTimeAfterClosing(
  tx: Sql,
  { testId, seatId }: { testId: string; seatId?: string | undefined },
  now: Date,
): Promise<boolean> {
  const thisMinute = sql<Date>`date_trunc('minute', ${now}::timestamptz)`;
  const mayBegin = tx.selectFrom('seats').select('seats.id').where('personalDeadline', '>=', thisMinute);
  const mayGoOn = unendedSittings(tx).select('seats.id').where(sql.raw<Date>(cutOff), '>', now);
  const ofSeats = sql<boolean>`seats.test_id = ${testId} and seats.id = coalesce(${seatId ?? null}, seats.id)`;

  const seat = await mayBegin.where(ofSeats).unionAll(mayGoOn.where(ofSeats)).limit(1).executeTakeFirst();
  return seat !== undefined;
}

function mayBeginParts(now: Date): RawBuilder<boolean> {
  return sql`(tests.closed_out_at is null and ${sql.raw(endMinute)} >= date_trunc('minute', ${now}::timestamptz))`;
}

function seatsWithin(tx: Sql, { testId, seatId }: Within) {
  return tx
    .selectFrom('seats')
    .innerJoin('tests', 'tests.id', 'seats.testId')
    .where((eb) => eb.and({ 'seats.testId': testId, 'seats.id': seatId }))
    .where('tests.deletedAt', 'is', null)
    .where('tests.isPreview', '=', false);
}

/** A seat has lapsed when its person has started, has no sitting running, and may begin no other part. */
function lapsedSeats(tx: Sql, now: Date, within: Within) {
  return seatsWithin(tx, within)
    .where(sql<boolean>`seats.status = 'inProgress' and not ${mayBeginParts(now)}`)
    .where(
      sql<boolean>`not exists (select from sittings where seat_id = seats.id and is_current and ended_at is null)`,
    );
}

export function listTestsWithLapsedSeats(tx: Sql, now: Date, within: Within): Promise<{ testId: string }[]> {
  return lapsedSeats(tx, now, within).select('seats.testId').distinct().execute();
}

export function listLapsedSeats(
  tx: Sql,
  now: Date,
  within: Within,
  limit: number,
): Promise<{ id: string }[]> {
  return lapsedSeats(tx, now, within).select('seats.id').orderBy('seats.number').limit(limit).execute();
}

/** Puts lapsed seats with a part still to begin back in progress after an extension. Call it under the test's lock. */
export async function resumeLapsedSeats(tx: Sql, now: Date, within: Within): Promise<void> {
  const resumed = seatsWithin(tx, within)
    .select('seats.id')
    .where(sql<boolean>`seats.status = 'finished' and seats.erased_at is null and ${mayBeginParts(now)}`)
    .where(
      sql<boolean>`exists (
        select from parts where parts.test_id = seats.test_id and not exists (
          select from sittings where seat_id = seats.id and part_id = parts.id and is_current
        )
      )`,
    )
    .orderBy('seats.number')
    .forNoKeyUpdate('seats');
  await tx
    .updateTable('seats')
    .set({ status: 'inProgress', finishedAt: null })
    .where('id', 'in', resumed)
    .execute();
}

/** A part that was not started has null answers, and the deadline that the closing alone would set. */
export interface PartProgress {
  partId: string;
  answers: Answers | null;
  endReason: EndReason | null;
  /** The start plus the time limit. Reopening a sitting removes it. */
  deadline: Date | null;
  timeUpAt: Date;
  cutOffAt: Date;
}

export function listPartProgress(tx: Sql, seatId: string): Promise<PartProgress[]> {
  return tx
    .selectFrom('seats')
    .innerJoin('tests', 'tests.id', 'seats.testId')
    .innerJoin('parts', 'parts.testId', 'seats.testId')
    .leftJoin('sittings', (join) =>
      join
        .onRef('sittings.seatId', '=', 'seats.id')
        .onRef('sittings.partId', '=', 'parts.id')
        .on((eb) => eb.ref('sittings.isCurrent')),
    )
    .select(['parts.id as partId', 'sittings.answers', 'sittings.endReason', 'sittings.deadline'])
    .select([sql.raw<Date>(timeUp).as('timeUpAt'), sql.raw<Date>(cutOff).as('cutOffAt')])
    .where('seats.id', '=', seatId)
    .execute();
}
