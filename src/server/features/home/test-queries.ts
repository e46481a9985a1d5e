import { type RawBuilder, sql } from 'kysely';
import type { Actor } from '../../../domain/access/tenants.ts';
import type { Sql } from '../../platform/database/tables.ts';

export interface NamedTest {
  testId: string;
  testName: string;
  customerId: string;
  customerName: string;
  startsAt: Date;
  endsAt: Date;
}

/** Whose tests to read, and how many. Row-level security would filter them too, but could not use an index. */
export interface Scope {
  actor: Actor;
  limit: number;
}

// The `from` and `where` of some people of the test `tests.id`. Each is read through an index on the test.

const unfinished = sql`seats where seats.test_id = tests.id and status in ('notStarted', 'inProgress') and erased_at is null`;

const finished = sql`seats where seats.test_id = tests.id and status = 'finished'`;

const undecided = sql`${finished} and verdict = 0 and erased_at is null`;

const timedOut = sql`(
  select distinct seat_id from sittings
  where sittings.test_id = tests.id and end_reason = 'timedOut' and is_current
    and (select verdict = 0 and erased_at is null from seats where seats.id = seat_id)
) as late`;

function lastMailIn(...states: string[]): RawBuilder<unknown> {
  return sql`seat_mails as mail
    where mail.test_id = tests.id and mail.state = any (${states}) and mail.is_current
      and (select status <> 'finished' from seats where seats.id = mail.seat_id)
      and mail.round = (
        select max(round) from seat_mails
        where seat_id = mail.seat_id and is_current and state <> 'withdrawn' and kind <> 'message'
      )`;
}

function countOf(people: RawBuilder<unknown>): RawBuilder<number> {
  return sql`(select count(*) from ${people})`;
}

function atLeast(count: number, people: RawBuilder<unknown>): RawBuilder<boolean> {
  return sql`exists (select from ${people} offset ${count - 1})`;
}

function namedTests(tx: Sql, { actor: { partnerId, customerId }, limit }: Scope) {
  return tx
    .selectFrom('tests')
    .innerJoin('customers', 'customers.id', 'tests.customerId')
    .select(['tests.id as testId', 'tests.name as testName', 'tests.startsAt', 'tests.endsAt'])
    .select(['tests.customerId', 'customers.name as customerName'])
    .where(customerId ? 'tests.customerId' : 'tests.partnerId', '=', customerId ?? partnerId)
    .where('tests.deletedAt', 'is', null)
    .limit(limit);
}

/** The tests that admit examinees now or later. */
function runningTests(tx: Sql, scope: Scope, now: Date) {
  return namedTests(tx, scope)
    .where('tests.endsAt', '>=', sql<Date>`date_trunc('minute', ${now}::timestamptz)`)
    .where('tests.closedOutAt', 'is', null)
    .where('tests.isVisible', '=', true);
}

function recentTests(tx: Sql, scope: Scope, since: Date) {
  return namedTests(tx, scope).where('tests.endsAt', '>=', since).orderBy('tests.endsAt').orderBy('tests.id');
}

type Counted = NamedTest & { count: number };

export function listClosingTests(
  tx: Sql,
  scope: Scope,
  { now, until, minUnfinished }: { now: Date; until: Date; minUnfinished: number },
): Promise<Counted[]> {
  return runningTests(tx, scope, now)
    .select(countOf(unfinished).as('count'))
    .where('tests.startsAt', '<=', now)
    .where('tests.endsAt', '<', until)
    .where(atLeast(minUnfinished, unfinished))
    .orderBy('tests.endsAt')
    .orderBy('tests.id')
    .execute();
}

export function listOpeningTests(tx: Sql, scope: Scope, now: Date, until: Date): Promise<NamedTest[]> {
  return runningTests(tx, scope, now)
    .where('tests.startsAt', '>', now)
    .where('tests.startsAt', '<', until)
    .orderBy('tests.startsAt')
    .orderBy('tests.id')
    .execute();
}

export function listPausedTests(
  tx: Sql,
  scope: Scope,
  since: Date,
): Promise<(NamedTest & { pausedAt: Date })[]> {
  return namedTests(tx, scope)
    .innerJoin('guessedTests', 'guessedTests.testId', 'tests.id')
    .select('guessedTests.pausedAt')
    .where('tests.endsAt', '>=', since)
    .orderBy('guessedTests.pausedAt', 'desc')
    .orderBy('tests.id')
    .execute();
}

export function listTestsWithUndelivered(
  tx: Sql,
  scope: Scope,
  now: Date,
): Promise<(NamedTest & { refusedCount: number; failedCount: number })[]> {
  return runningTests(tx, scope, now)
    .select(countOf(lastMailIn('refused')).as('refusedCount'))
    .select(countOf(lastMailIn('failed')).as('failedCount'))
    .where(atLeast(1, lastMailIn('refused', 'failed')))
    .orderBy('tests.endsAt')
    .orderBy('tests.id')
    .execute();
}

/** Tests with people who have no pass or fail, and who have finished or have run out of time. */
export function listTestsWith(
  tx: Sql,
  scope: Scope,
  who: 'undecided' | 'timedOut',
  since: Date,
): Promise<Counted[]> {
  const people = { undecided, timedOut }[who];
  return recentTests(tx, scope, since)
    .select(countOf(people).as('count'))
    .where(atLeast(1, people))
    .execute();
}

/** Lists recent tests with how many people have finished. Row-level security leaves a viewer only its assigned tests. */
export function listRecentTests(
  tx: Sql,
  scope: Scope,
  since: Date,
): Promise<(Counted & { seats: number })[]> {
  return recentTests(tx, scope, since)
    .select(countOf(finished).as('count'))
    .select(countOf(sql`seats where seats.test_id = tests.id`).as('seats'))
    .execute();
}

export function listNoticedTests(tx: Sql, scope: Scope): Promise<NamedTest[]> {
  return namedTests(tx, scope)
    .innerJoin('retentionNotices', 'retentionNotices.testId', 'tests.id')
    .orderBy('retentionNotices.eraseOn')
    .orderBy('tests.id')
    .execute();
}
