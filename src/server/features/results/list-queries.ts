import { type Expression, type Selectable, type SqlBool, sql } from 'kysely';
import type { ExamineeFilter } from '../../../contract/examinees.ts';
import type { Page, Paging } from '../../../contract/paging.ts';
import type { PlainSort } from '../../../domain/scoring/measures.ts';
import type { ResponseFlag } from '../../../domain/scoring/profile.ts';
import { addDays } from '../../../domain/time/plain-date.ts';
import { tokyoInstant } from '../../../domain/time/tokyo.ts';
import { isOneOf } from '../../platform/database/conditions.ts';
import { withHashJoins } from '../../platform/database/planner-hints.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';
import { isFoundBy } from '../tests/seat-sql.ts';

type Seat = Selectable<Tables['seats']>;

export interface Ordering {
  by: Expression<unknown>;
  direction: 'asc' | 'desc';
}

const testedAt = sql<Date | null>`coalesce(seats.finished_at, seats.started_at)`;

function hasTimedOut(testId: string): Expression<SqlBool> {
  return sql`seats.id in (
    select seat_id from sittings where test_id = ${testId} and end_reason = 'timedOut' and is_current
  )`;
}

/** Checks each seat through the indexes, because the planner misjudges a join under row-level security. */
function hasScoreIn(testId: string, code: string): Expression<SqlBool> {
  return sql`exists (
    select from sittings
    where sittings.seat_id = seats.id and sittings.is_current and sittings.part_id = (
      select parts.id from parts join instruments on instruments.id = parts.instrument_id
      where parts.test_id = ${testId} and instruments.code = ${code}
    ) and exists (select from results where results.sitting_id = sittings.id offset 0)
    offset 0
  )`;
}

function conditions(
  testId: string,
  { status, verdict, scoredIn, search, from, to }: ExamineeFilter,
): Expression<SqlBool>[] {
  // An erased seat still counts among the finished, but no other filter or search finds it.
  const seeksPeople = (status && status !== 'finished') || verdict !== undefined || search;
  const all = [
    seeksPeople && sql<boolean>`erased_at is null`,
    status && (status === 'timedOut' ? hasTimedOut(testId) : sql<boolean>`status = ${status}`),
    verdict !== undefined && sql<boolean>`verdict = ${verdict}`,
    scoredIn && hasScoreIn(testId, scoredIn),
    search && isFoundBy(search),
    // People who have not started have no date, and the range never hides them.
    from && sql<boolean>`(${testedAt} >= ${tokyoInstant(from, '00:00')}) is not false`,
    to && sql<boolean>`(${testedAt} < ${tokyoInstant(addDays(to, 1), '00:00')}) is not false`,
  ];
  return all.filter((condition) => typeof condition === 'object');
}

function matching(tx: Sql, testId: string, filter: ExamineeFilter) {
  return tx
    .selectFrom('seats')
    .where('seats.testId', '=', testId)
    .where((eb) => eb.and(conditions(testId, filter)));
}

function latestFlags(tx: Sql, testId: string) {
  return tx
    .selectFrom('results')
    .distinctOn('sittingId')
    .select(['sittingId', 'flags'])
    .where('testId', '=', testId)
    .orderBy('sittingId')
    .orderBy('revision', 'desc');
}

export const plainSortKeys: Record<PlainSort, Expression<unknown>> = {
  number: sql.ref('seats.number'),
  kana: sql`coalesce(kana, nullif((typed_name ->> 'familyKana') || ' ' || (typed_name ->> 'givenKana'), ' ')) collate "C"`,
  testedAt,
};

/** Only ids are sorted: whole rows would spill to disk on a late page. */
function pageIds(
  tx: Sql,
  testId: string,
  filter: ExamineeFilter & Paging,
  { by, direction }: Ordering,
): Promise<{ id: string }[]> {
  return matching(tx, testId, filter)
    .select('seats.id')
    .orderBy(by, (order) => order[direction]().nullsLast())
    .orderBy('seats.number')
    .limit(filter.pageSize)
    .offset((filter.page - 1) * filter.pageSize)
    .execute();
}

/** Seats without a value to sort by come last in either direction, and ties keep their seat order. */
export async function pageSeatIds(
  tx: Sql,
  testId: string,
  filter: ExamineeFilter & Paging,
  ordering: Ordering,
): Promise<Page<string> & { erasedCount: number }> {
  const items = (await pageIds(tx, testId, filter, ordering)).map((seat) => seat.id);
  const counts = await matching(tx, testId, filter)
    .select((eb) => [eb.fn.countAll<number>().as('total'), eb.fn.count<number>('erasedAt').as('erasedCount')])
    .executeTakeFirstOrThrow();
  return { items, ...counts };
}

export async function listMatchingIds(tx: Sql, testId: string, filter: ExamineeFilter): Promise<string[]> {
  const seats = await matching(tx, testId, filter)
    .select('id')
    .where('erasedAt', 'is', null)
    .orderBy('number')
    .execute();
  return seats.map((seat) => seat.id);
}

/** How many PDFs each of these people has had. */
export async function readPdfCounts(tx: Sql, seatIds: string[]): Promise<Map<string, number>> {
  const rows = await tx
    .selectFrom('pdfOutputs')
    .select(['seatId', 'count'])
    .where(isOneOf('seatId', seatIds))
    .execute();
  return new Map(rows.map((row) => [row.seatId, row.count]));
}

/** How many of a test's people have had a PDF, including those whom the caller cannot see. */
export async function countPdfPeople(tx: Sql, testId: string): Promise<number> {
  const counted = tx.selectNoFrom(sql<number>`count_pdf_people(${testId})`.as('count'));
  return (await counted.executeTakeFirstOrThrow()).count;
}

type FlaggedSeat = Pick<Seat, 'id' | 'number' | 'loginId' | 'name' | 'kana' | 'typedName'> & {
  flags: ResponseFlag[];
};

/** The test's seats whose latest result has a response flag, by number: once for each such part. */
export function listFlaggedSeats(tx: Sql, testId: string): Promise<FlaggedSeat[]> {
  const flagged = tx
    .selectFrom('seats')
    .innerJoin('sittings', 'sittings.seatId', 'seats.id')
    .innerJoin(latestFlags(tx, testId).as('latest'), 'latest.sittingId', 'sittings.id')
    .select(['seats.id', 'number', 'loginId', 'name', 'kana', 'typedName', 'latest.flags'])
    .where('seats.testId', '=', testId)
    .where('sittings.testId', '=', testId)
    .where('sittings.isCurrent', '=', true)
    .where(sql<boolean>`cardinality(latest.flags) > 0`)
    .orderBy('number');
  return withHashJoins(tx, () => flagged.execute());
}

export type ChosenSeat = Pick<Seat, 'id' | 'status' | 'verdict' | 'heldSince'>;

/** With `lock`, the seats are locked in order of number, so that two bulk changes cannot deadlock. */
export function listChosenSeats(
  tx: Sql,
  testId: string,
  ids: string[],
  lock: boolean,
): Promise<ChosenSeat[]> {
  return tx
    .selectFrom('seats')
    .select(['id', 'status', 'verdict', 'heldSince'])
    .where('testId', '=', testId)
    .where(isOneOf('id', ids))
    .where('erasedAt', 'is', null)
    .orderBy('number')
    .$if(lock, (query) => query.forNoKeyUpdate())
    .execute();
}
