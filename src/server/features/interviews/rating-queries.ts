import { type Insertable, type Selectable, sql } from 'kysely';
import { isOneOf } from '../../platform/database/conditions.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

type Interview = Selectable<Tables['interviews']>;
export type StoredRating = Selectable<Tables['interviewRatings']>;
export type Draft = Selectable<Tables['interviewDrafts']>;

/** Finds one of the caller's open interviews, and keeps it from being moved, removed or saved from another device. */
export function lockOpenInterview(tx: Sql, id: string): Promise<Interview | undefined> {
  return tx
    .selectFrom(sql<Interview>`lock_open_interview(${id})`.as('interviews'))
    .selectAll()
    .executeTakeFirst();
}

export function listDrafts(tx: Sql, interviewIds: string[]): Promise<Draft[]> {
  return tx.selectFrom('interviewDrafts').selectAll().where(isOneOf('interviewId', interviewIds)).execute();
}

export function listRatings(tx: Sql, interviewIds: string[]): Promise<StoredRating[]> {
  return tx.selectFrom('interviewRatings').selectAll().where(isOneOf('interviewId', interviewIds)).execute();
}

export async function upsertDraft(tx: Sql, draft: Draft): Promise<void> {
  const { interviewId, ...changes } = draft;
  await tx
    .insertInto('interviewDrafts')
    .values(draft)
    .onConflict((conflict) => conflict.column('interviewId').doUpdateSet(changes))
    .execute();
}

export async function upsertRating(tx: Sql, rating: Insertable<Tables['interviewRatings']>): Promise<void> {
  const { overall, ratings, note, submittedAt } = rating;
  await tx
    .insertInto('interviewRatings')
    .values(rating)
    .onConflict((conflict) =>
      conflict.column('interviewId').doUpdateSet({ overall, ratings, note, submittedAt }),
    )
    .execute();
}

type Named<Row> = Row & { interviewerName: string | null };

export function listSeatInterviews(tx: Sql, seatId: string): Promise<Named<Interview>[]> {
  return tx
    .selectFrom('interviews')
    .leftJoin('accounts', 'accounts.id', 'interviews.accountId')
    .selectAll('interviews')
    .select('accounts.name as interviewerName')
    .where('seatId', '=', seatId)
    .orderBy('date')
    .orderBy('accounts.position')
    .execute();
}

export function listSeatRatings(
  tx: Sql,
  seat: { id: string; testId: string },
): Promise<Named<StoredRating>[]> {
  return tx
    .selectFrom('interviewRatings')
    .leftJoin('accounts', 'accounts.id', 'interviewRatings.accountId')
    .selectAll('interviewRatings')
    .select('accounts.name as interviewerName')
    .where('testId', '=', seat.testId)
    .where('seatId', '=', seat.id)
    .orderBy('date')
    .orderBy('accounts.position')
    .execute();
}

/** Whether the caller has yet to rate this person, and so reads nobody else's rating. */
export async function awaitsOwnRating(tx: Sql, seatId: string): Promise<boolean> {
  const { awaits } = await tx
    .selectNoFrom(sql<boolean>`${seatId}::uuid in (select seats_to_rate())`.as('awaits'))
    .executeTakeFirstOrThrow();
  return awaits;
}

/** How many of these tests' people have a colleague's rating that the caller may not read yet. A viewer gets 0. */
export async function countWithheld(tx: Sql, testIds: string[]): Promise<number> {
  const { rows } = await sql<{ count: number }>`
    select count(distinct seat_id) from interviews
    where seat_id = any (array(select seats_to_rate())) and test_id = any (${testIds}::uuid[])
      and rated_at is not null and account_id <> actor_account_id()
  `.execute(tx);
  return rows[0]?.count ?? 0;
}
