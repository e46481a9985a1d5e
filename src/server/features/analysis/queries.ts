import { type RawBuilder, type Selectable, sql } from 'kysely';
import type { Answers, Draw } from '../../../domain/instruments/pack.ts';
import type { Score } from '../../../domain/scoring/score-sitting.ts';
import { isOneOf } from '../../platform/database/conditions.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

type Seat = Selectable<Tables['seats']>;

/** One part's people between two seat numbers. */
export interface SeatRange {
  testId: string;
  partId: string;
  first: number;
  last: number;
  needsResearchConsent?: boolean;
}

export interface ScoredPerson extends Pick<Score, 'raw'>, Pick<Seat, 'gender'> {
  seatId: string;
  isFlagged: boolean;
}

export type PersonWithFields = Pick<Score, 'raw'> & Pick<Seat, 'gender' | 'fields'>;

interface Answered {
  answers: Answers;
  draw: Draw;
}

export type AnsweredPerson = Answered & Pick<Seat, 'gender'>;

export interface NamedPerson
  extends Score,
    AnsweredPerson,
    Pick<Seat, 'loginId' | 'name' | 'kana' | 'typedName'> {
  seatId: string;
  normId: string | null;
  isTimedOut: boolean;
}

type LatestResult = Answered &
  Pick<Selectable<Tables['results']>, 'sittingId' | 'revision' | 'normId' | 'flags'>;

/**
 * Reads the people whose current attempt at a part has a score, whatever the state of their other parts.
 * Analyses, group reports, norms and rescoring all count these people. Row-level security hides previews.
 * Lateral subqueries go through the indexes even when the planner has no statistics for a fresh test.
 */
async function readScored<Row>(tx: Sql, range: SeatRange, columns: RawBuilder<unknown>): Promise<Row[]> {
  const { rows } = await sql<Row>`
    select ${columns}
    from seats seat
    cross join lateral (
      select * from sittings
      where seat_id = seat.id and part_id = ${range.partId} and is_current and ended_at is not null
      limit 1
    ) sitting
    cross join lateral (
      select * from results where sitting_id = sitting.id order by revision desc limit 1
    ) result
    where seat.test_id = ${range.testId} and seat.number between ${range.first} and ${range.last}
      and (seat.consent_covers_research or not ${range.needsResearchConsent ?? false})
    order by seat.number
  `.execute(tx);
  return rows;
}

const answers = sql`sitting.answers, coalesce(to_json(sitting.variants), '[]') as draw`;

export function listScores(tx: Sql, range: SeatRange): Promise<ScoredPerson[]> {
  const isFlagged = sql`cardinality(result.flags) > 0 as is_flagged`;
  return readScored(tx, range, sql`seat.id as seat_id, seat.gender, result.raw, ${isFlagged}`);
}

export function listScoresWithFields(tx: Sql, range: SeatRange): Promise<PersonWithFields[]> {
  return readScored(tx, range, sql`seat.gender, seat.fields, result.raw`);
}

export function listNamedScores(tx: Sql, range: SeatRange): Promise<NamedPerson[]> {
  const person = sql`seat.id as seat_id, seat.login_id, seat.name, seat.kana, seat.typed_name, seat.gender`;
  const score = sql`result.raw, result.scores, result.consistency, result.ranking, result.flags, result.norm_id`;
  const isTimedOut = sql`sitting.end_reason = 'timedOut' as is_timed_out`;
  return readScored(tx, range, sql`${person}, ${score}, ${answers}, ${isTimedOut}`);
}

export function listAnswers(tx: Sql, range: SeatRange): Promise<AnsweredPerson[]> {
  return readScored(tx, range, sql`seat.gender, ${answers}`);
}

export function listResultsWithAnswers(tx: Sql, range: SeatRange): Promise<LatestResult[]> {
  const result = sql`result.sitting_id, result.revision, result.norm_id, result.flags`;
  return readScored(tx, range, sql`${result}, ${answers}`);
}

export interface SourcePart {
  partId: string;
  testId: string;
  testName: string;
  customerName: string;
  startsAt: Date;
}

/** The parts that use a version, newest first, in tests that are not deleted and that someone has begun. */
export function listSourceParts(
  tx: Sql,
  instrumentId: string,
  { customerId, testIds }: { customerId?: string | null; testIds?: string[] },
): Promise<SourcePart[]> {
  let query = tx
    .selectFrom('parts')
    .innerJoin('tests', 'tests.id', 'parts.testId')
    .innerJoin('customers', 'customers.id', 'tests.customerId')
    .select(['parts.id as partId', 'parts.testId', 'tests.name as testName', 'tests.startsAt'])
    .select('customers.name as customerName')
    .where('parts.instrumentId', '=', instrumentId)
    .where('tests.deletedAt', 'is', null)
    .where(sql<boolean>`(select true from sittings where test_id = tests.id limit 1)`)
    .orderBy('tests.startsAt', 'desc')
    .orderBy('tests.id');
  if (customerId) query = query.where('parts.customerId', '=', customerId);
  if (testIds) query = query.where(isOneOf('tests.id', testIds));
  return query.execute();
}

interface CustomerPart {
  testId: string;
  testName: string;
  versionId: string;
  hasScores: boolean;
}

/** Every part of a customer's tests, the newest test first. */
export function listCustomerParts(tx: Sql, customerId: string): Promise<CustomerPart[]> {
  const hasScores = sql<boolean>`exists (
    select from sittings join results on results.sitting_id = sittings.id
    where sittings.test_id = tests.id and sittings.part_id = parts.id and sittings.is_current
    -- Part by part, stopping at its first score.
    offset 0
  )`;
  return tx
    .selectFrom('parts')
    .innerJoin('tests', 'tests.id', 'parts.testId')
    .select(['parts.testId', 'tests.name as testName', 'parts.instrumentId as versionId'])
    .select(hasScores.as('hasScores'))
    .where('tests.customerId', '=', customerId)
    .where('tests.deletedAt', 'is', null)
    .orderBy('tests.createdAt', 'desc')
    .orderBy('tests.id')
    .orderBy('parts.position')
    .execute();
}
