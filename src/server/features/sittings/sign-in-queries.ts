import { type Insertable, type RawBuilder, type Selectable, sql } from 'kysely';
import type { TestIds } from '../../../domain/access/tenants.ts';
import type { Attempts } from '../../../domain/access/throttle.ts';
import { drawnIdPattern, hasDrawnShape } from '../../../domain/examinees/login-ids.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';
import { endMinute } from './deadline-sql.ts';

/** What earlier failures mean for a sign-in. */
export interface FailureState extends Attempts {
  exemptUntil: Date | null;
  /** When the later of the two counters stops refusing. */
  refusesUntil: Date | null;
}

/** The keys of a source's counter and of the counter for all sources. */
export interface CounterKeys {
  bySource: Buffer;
  inAll: Buffer;
}

function refusalEnd({ bySource, inAll }: CounterKeys): RawBuilder<Date | null> {
  return sql`(select max(refuses_until) from failure_counts where key in (${bySource}, ${inAll}))`;
}

/** The `from` and `where` of a test's IDs that came from a roster. The index `seats_own_ids` covers them. */
function ownIds(testId: string): RawBuilder<unknown> {
  return sql`seats where test_id = ${testId} and login_id !~ ${sql.lit(drawnIdPattern)}`;
}

/**
 * Whether a typed ID could be one of the roster's own. The answer never depends on whether the ID exists.
 * A student number that looks like a generated ID is recognised by the prefix that it shares with other roster IDs.
 */
function isGuessable(testId: string, loginId: string | undefined): RawBuilder<boolean> {
  if (!loginId) return sql`false`;
  if (!hasDrawnShape(loginId)) return sql`exists (select from ${ownIds(testId)})`;
  return sql`exists (select from ${ownIds(testId)} and left(login_id, 5) = left(${loginId}, 5))`;
}

interface Lookup {
  testId: string;
  loginId: string | undefined;
  attemptKey: Buffer;
  ifGuessable: CounterKeys;
  otherwise: CounterKeys;
  now: Date;
}

export function readFailureState(db: Sql, lookup: Lookup): Promise<FailureState & { isGuessable: boolean }> {
  const guessable = isGuessable(lookup.testId, lookup.loginId);
  const typedId = sql<{ isGuessable: boolean }>`(select ${guessable} as is_guessable offset 0)`;
  return db
    .selectFrom(typedId.as('typedId'))
    .leftJoin('signInAttempts', (join) => join.on('key', '=', lookup.attemptKey))
    .select([
      'isGuessable',
      'exemptUntil',
      sql<number>`coalesce(count, 0)`.as('count'),
      sql<Date>`coalesce(last_at, ${lookup.now})`.as('lastAt'),
      sql<Date | null>`
        case when is_guessable then ${refusalEnd(lookup.ifGuessable)} else ${refusalEnd(lookup.otherwise)} end
      `.as('refusesUntil'),
    ])
    .executeTakeFirstOrThrow();
}

/** Locks the count of this ID or link, so that guesses at it run one at a time. The counters are only read. */
export function lockFailureState(
  tx: Sql,
  key: Buffer,
  counters: CounterKeys,
  now: Date,
): Promise<FailureState> {
  return tx
    .insertInto('signInAttempts')
    .values({ key, count: 0, lastAt: now })
    .onConflict((conflict) => conflict.column('key').doUpdateSet({ key }))
    .returning(['count', 'lastAt', 'exemptUntil', refusalEnd(counters).as('refusesUntil')])
    .executeTakeFirstOrThrow();
}

export async function countOwnIds(tx: Sql, testId: string, atMost: number): Promise<number> {
  const { count } = await tx
    .selectFrom(sql`(select from ${ownIds(testId)} limit ${atMost})`.as('ids'))
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

/** Records a pause, and returns whether it is the first since staff last resumed the test. */
export async function recordPause(tx: Sql, test: TestIds, pausedAt: Date): Promise<boolean> {
  const inserted = await tx
    .insertInto('guessedTests')
    .values({ ...test, pausedAt })
    .onConflict((conflict) => conflict.doNothing())
    .returning('testId')
    .executeTakeFirst();
  if (!inserted)
    await tx.updateTable('guessedTests').set({ pausedAt }).where('testId', '=', test.testId).execute();
  return inserted !== undefined;
}

/** When the test's last pause ends, whichever source it applies to. */
export async function findLastPauseEnd(db: Sql, testId: string): Promise<Date | null> {
  const { pauseEnd } = await db
    .selectFrom('failureCounts')
    .select(sql<Date | null>`max(refuses_until)`.as('pauseEnd'))
    .where('testId', '=', testId)
    .executeTakeFirstOrThrow();
  return pauseEnd;
}

export async function deletePause(tx: Sql, testId: string): Promise<void> {
  await tx.deleteFrom('failureCounts').where('testId', '=', testId).execute();
  await tx.deleteFrom('guessedTests').where('testId', '=', testId).execute();
}

type Seat = Selectable<Tables['seats']>;

export type SignedInSeat = Seat & {
  replacedAt: Date | null;
  startsAt: Date;
  /** The test's end, or this person's own deadline. */
  endsAt: Date;
  closedOutAt: Date | null;
  /** The test's options. */
  options: Tables['tests']['options'];
};

function lockedSeats(tx: Sql, testId: string) {
  return tx.selectFrom('seats').selectAll().where('testId', '=', testId).forNoKeyUpdate();
}

export function lockSeatByLink(tx: Sql, testId: string, linkToken: string): Promise<Seat | undefined> {
  return lockedSeats(tx, testId).where('linkToken', '=', linkToken).executeTakeFirst();
}

export function lockSeatByLoginId(tx: Sql, testId: string, loginId: string): Promise<Seat | undefined> {
  return lockedSeats(tx, testId)
    .where('loginId', '=', loginId)
    .where('erasedAt', 'is', null)
    .executeTakeFirst();
}

/** With `lock`, one examinee's calls take turns, so a repeated start or finish sees the first one's work. */
export function findSignedInSeat(
  tx: Sql,
  { tokenHash, now, lock }: { tokenHash: Buffer; now: Date; lock: boolean },
): Promise<SignedInSeat | undefined> {
  return tx
    .selectFrom('examSessions')
    .innerJoin('seats', 'seats.id', 'examSessions.seatId')
    .innerJoin('tests', 'tests.id', 'seats.testId')
    .selectAll('seats')
    .select(['tests.closedOutAt', 'tests.options'])
    .select(['examSessions.replacedAt', 'tests.startsAt', sql.raw<Date>(endMinute).as('endsAt')])
    .where('examSessions.tokenHash', '=', tokenHash)
    .where('examSessions.expiresAt', '>', now)
    .where('tests.isVisible', '=', true)
    .where('seats.erasedAt', 'is', null)
    .$if(lock, (query) => query.forNoKeyUpdate('seats'))
    .executeTakeFirst();
}

/** A seat has one live sign-in. The caller holds the seat's lock. */
export async function replaceSession(tx: Sql, session: Insertable<Tables['examSessions']>): Promise<void> {
  const { tokenHash, seatId, createdAt, expiresAt } = session;
  // One round trip. Reading from `replaced` makes the update run before the insert meets the unique index.
  await sql`
    with replaced as (
      update exam_sessions set replaced_at = ${createdAt} where seat_id = ${seatId} and replaced_at is null
      returning seat_id
    )
    insert into exam_sessions (token_hash, seat_id, created_at, expires_at)
    select ${tokenHash}, ${seatId}, ${createdAt}, ${expiresAt} from (select count(*) from replaced) as done
  `.execute(tx);
}

export async function deleteSession(tx: Sql, tokenHash: Buffer): Promise<void> {
  await tx.deleteFrom('examSessions').where('tokenHash', '=', tokenHash).execute();
}

export async function deleteExpiredSessions(db: Sql, now: Date): Promise<void> {
  await db.deleteFrom('examSessions').where('expiresAt', '<=', now).execute();
}
