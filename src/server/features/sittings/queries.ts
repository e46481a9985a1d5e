import { type Insertable, type RawBuilder, type Selectable, sql } from 'kysely';
import type { EndReason } from '../../../domain/examinees/status.ts';
import type { Draw } from '../../../domain/instruments/pack.ts';
import { isOneOf } from '../../platform/database/conditions.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';
import { cutOff, timeUp } from './deadline-sql.ts';

export type Sitting = Selectable<Tables['sittings']>;
export type StoredResult = Selectable<Tables['results']>;

export interface Deadline {
  timeUpAt: Date;
  cutOffAt: Date;
}
export type TimedSitting = Sitting & Deadline;

const momentOf = (rule: string): RawBuilder<Date> =>
  sql.raw(
    `(select ${rule} from seats, tests where seats.id = sittings.seat_id and tests.id = sittings.test_id)`,
  );
const deadline = [momentOf(timeUp).as('timeUpAt'), momentOf(cutOff).as('cutOffAt')] as const;

function currentSittings(tx: Sql, seatIds: string[]) {
  return tx
    .selectFrom('sittings')
    .selectAll()
    .where(isOneOf('seatId', seatIds))
    .where((eb) => eb.ref('isCurrent'));
}

export function listCurrentSittings(tx: Sql, seatIds: string[]): Promise<Sitting[]> {
  return currentSittings(tx, seatIds).execute();
}

export function findCurrentSitting(
  tx: Sql,
  seatId: string,
  partId: string,
): Promise<TimedSitting | undefined> {
  return currentSittings(tx, [seatId]).select(deadline).where('partId', '=', partId).executeTakeFirst();
}

/** Locks the sitting, which holds back any save to it until the transaction ends. Lock the seat first. */
export function lockCurrentSitting(
  tx: Sql,
  seatId: string,
  partId: string,
): Promise<TimedSitting | undefined> {
  return currentSittings(tx, [seatId])
    .select(deadline)
    .where('partId', '=', partId)
    .forNoKeyUpdate()
    .executeTakeFirst();
}

export type StoredAttempt = Sitting & { isScored: boolean };

/** All of a seat's sittings, those set aside included, oldest first. */
export function listAttempts(tx: Sql, seatId: string): Promise<StoredAttempt[]> {
  return tx
    .selectFrom('sittings')
    .selectAll()
    .select(sql<boolean>`exists (select from results where sitting_id = sittings.id)`.as('isScored'))
    .where('seatId', '=', seatId)
    .orderBy('startedAt')
    .orderBy('attempt')
    .execute();
}

/** The sittings of these seats that a reset or an erasure set aside, and whose part was never begun again. */
export function listAbandonedSittings(tx: Sql, seatIds: string[]): Promise<Sitting[]> {
  return tx
    .selectFrom('sittings')
    .selectAll()
    .where(isOneOf('seatId', seatIds))
    .where('isCurrent', '=', false)
    .where('setAsideFor', 'is distinct from', 'retake')
    .where(
      sql<boolean>`not exists (
        select from sittings later
        where later.seat_id = sittings.seat_id and later.part_id = sittings.part_id and later.attempt > sittings.attempt
      )`,
    )
    .execute();
}

/** The variants of the part's latest sitting, if that was reset. */
export async function findResetDraw(tx: Sql, seatId: string, partId: string): Promise<Draw | undefined> {
  const latest = await tx
    .selectFrom('sittings')
    .select(['variants', 'setAsideFor'])
    .where('seatId', '=', seatId)
    .where('partId', '=', partId)
    .orderBy('attempt', 'desc')
    .executeTakeFirst();
  return latest?.setAsideFor === 'reset' ? (latest.variants ?? []) : undefined;
}

/** Also returns `isTestShut`, because the test may have been closed out or hidden while the seat's lock was awaited. */
export function insertSitting(
  tx: Sql,
  sitting: Insertable<Tables['sittings']>,
): Promise<TimedSitting & { isTestShut: boolean }> {
  const isTestShut = sql<boolean>`(
    select closed_out_at is not null or not is_visible from tests where tests.id = sittings.test_id
  )`;
  const attempt = sql<number>`(
    select count(*) + 1 from sittings where seat_id = ${sitting.seatId} and part_id = ${sitting.partId}
  )`;
  return tx
    .insertInto('sittings')
    .values({ ...sitting, attempt })
    .returningAll()
    .returning([...deadline, isTestShut.as('isTestShut')])
    .executeTakeFirstOrThrow();
}

/** A part uses one licence, and one more for each retake. After a reset it may have used them already. */
export async function owesLicence(
  tx: Sql,
  { attempt, seatId, partId, isPreview }: Sitting,
): Promise<boolean> {
  if (isPreview) return false;
  if (attempt === 1) return true;
  const { owes } = await tx
    .selectFrom('sittings')
    .leftJoin('licenceEntries as used', 'used.sittingId', 'sittings.id')
    .select(sql<boolean>`count(used.id) <= count(*) filter (where set_aside_for = 'retake')`.as('owes'))
    .where('seatId', '=', seatId)
    .where('partId', '=', partId)
    .executeTakeFirstOrThrow();
  return owes;
}

export async function markEnded(tx: Sql, id: string, endReason: EndReason, endedAt: Date): Promise<void> {
  await tx.updateTable('sittings').set({ endReason, endedAt }).where('id', '=', id).execute();
}

export async function insertResult(tx: Sql, result: Insertable<Tables['results']>): Promise<void> {
  await tx.insertInto('results').values(result).execute();
}

export function listLatestResults(tx: Sql, sittingIds: string[]): Promise<StoredResult[]> {
  return tx
    .selectFrom('results')
    .distinctOn('sittingId')
    .selectAll()
    .where(isOneOf('sittingId', sittingIds))
    .orderBy('sittingId')
    .orderBy('revision', 'desc')
    .execute();
}
