import { type RawBuilder, sql } from 'kysely';
import type { Attempts } from '../../../domain/access/throttle.ts';
import { drawnIdPattern, hasDrawnShape } from '../../../domain/examinees/login-ids.ts';
import type { Sql } from '../../platform/database/tables.ts';

/** What earlier failures mean for a sign-in. */
export interface FailureState extends Attempts {
  exemptUntil: Date | null;
  /** The later of the two counters' refusals. */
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

/** The `from` and `where` of a test's IDs that were not drawn, which the index `seats_own_ids` holds. */
function ownIds(testId: string): RawBuilder<unknown> {
  return sql`seats where test_id = ${testId} and login_id !~ ${sql.lit(drawnIdPattern)}`;
}

/**
 * Whether a typed ID could be one of the roster's own, which never depends on whether it exists. A student number
 * may happen to look drawn, but then it starts like its neighbours that do not.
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
  const typedId = sql<{
    isGuessable: boolean;
  }>`(select ${isGuessable(lookup.testId, lookup.loginId)} as is_guessable offset 0)`;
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

/** Says whether this is the first pause since staff last resumed the test. */
export async function recordPause(
  tx: Sql,
  test: { partnerId: string; customerId: string; testId: string },
  pausedAt: Date,
): Promise<boolean> {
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

/** Among the test's counters, whichever source they count. */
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
