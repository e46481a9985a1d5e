import { type Selectable, sql } from 'kysely';
import type { InterviewDay } from '../../../domain/interviews/mails.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

type Notice = Selectable<Tables['interviewNotices']>;
export type NoticeKey = Pick<Notice, 'accountId' | 'customerId'>;

/** Makes these interviewers' mails due at `dueAt`, or at their `latestAt` if they have been waiting that long. */
export async function upsertNotices(
  tx: Sql,
  { id: customerId, partnerId }: { id: string; partnerId: string },
  accountIds: string[],
  times: { dueAt: Date; latestAt: Date },
): Promise<void> {
  await tx
    .insertInto('interviewNotices')
    .values(accountIds.map((accountId) => ({ accountId, customerId, partnerId, ...times })))
    .onConflict((conflict) =>
      conflict.columns(['accountId', 'customerId']).doUpdateSet({
        dueAt: sql`least(excluded.due_at, interview_notices.latest_at)`,
        latestAt: sql`coalesce(interview_notices.latest_at, excluded.latest_at)`,
      }),
    )
    .execute();
}

function dueNotices(db: Sql, now: Date) {
  return db.selectFrom('interviewNotices').where('dueAt', '<=', now);
}

export function listDueNotices(db: Sql, now: Date): Promise<NoticeKey[]> {
  return dueNotices(db, now).select(['accountId', 'customerId']).orderBy('dueAt').execute();
}

/** Undefined if another process has sent the mail, or a further change has put it off. */
export function lockDueNotice(tx: Sql, key: NoticeKey, now: Date): Promise<Notice | undefined> {
  return dueNotices(tx, now)
    .selectAll()
    .where((eb) => eb.and(key))
    .forUpdate()
    .executeTakeFirst();
}

export async function updateNotice(
  tx: Sql,
  key: NoticeKey,
  { dueAt, told }: { dueAt: Date | null; told?: string[] },
): Promise<void> {
  await tx
    .updateTable('interviewNotices')
    .set({ dueAt, latestAt: dueAt, told })
    .where((eb) => eb.and(key))
    .execute();
}

/** An interviewer's days at one customer, from `today` on. The table's owner reads it, and so must skip deleted tests. */
export function listComingDays(tx: Sql, key: NoticeKey, today: string): Promise<InterviewDay[]> {
  return tx
    .selectFrom('interviews')
    .select(['date', sql<number>`count(*)`.as('total'), sql<string | null>`min(time)`.as('firstTime')])
    .where((eb) => eb.and(key))
    .where('date', '>=', today)
    .where('endedAt', 'is', null)
    .where(sql<boolean>`(select deleted_at is null from tests where tests.id = interviews.test_id)`)
    .groupBy('date')
    .orderBy('date')
    .execute();
}
