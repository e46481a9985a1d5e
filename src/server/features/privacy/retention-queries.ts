import { type Selectable, sql } from 'kysely';
import { noticeDays } from '../../../domain/privacy/retention.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

export type Period = Selectable<Tables['retentionPeriods']>;
export type Notice = Selectable<Tables['retentionNotices']>;

export interface HeldTest {
  testId: string;
  testName: string;
  peopleCount: number;
  /** The end of the test, or of the last personal deadline or sitting if that is later. */
  endedAt: Date;
}

/** Whether a seat holds personal data: it is neither blank nor erased. */
const holdsSomebody = sql<boolean>`seats.erased_at is null and (
  seats.status <> 'notStarted' or seats.is_from_roster or seats.verdict <> 0 or seats.fields <> '{}'
  or num_nonnulls(seats.name, seats.kana, seats.typed_name, seats.birth_date, seats.email, seats.memo1, seats.memo2) > 0
  or exists (select from interviews where interviews.seat_id = seats.id)
)`;

export function findPeriod(tx: Sql, customerId: string): Promise<Period | undefined> {
  return tx
    .selectFrom('retentionPeriods')
    .selectAll()
    .where('customerId', '=', customerId)
    .executeTakeFirst();
}

export function listPeriods(db: Sql): Promise<Period[]> {
  return db.selectFrom('retentionPeriods').selectAll().execute();
}

/** Deletes a retention period and the notices that were given under it. */
export async function deletePeriod(tx: Sql, customerId: string): Promise<void> {
  await tx.deleteFrom('retentionNotices').where('customerId', '=', customerId).execute();
  await tx.deleteFrom('retentionPeriods').where('customerId', '=', customerId).execute();
}

export async function insertPeriod(tx: Sql, period: Period): Promise<void> {
  await tx.insertInto('retentionPeriods').values(period).execute();
}

/** A customer's tests that hold people: all, or the one given. A deleted test has its own, earlier erasure. */
export function listHeldTests(tx: Sql, customerId: string, testId?: string): Promise<HeldTest[]> {
  const endedAt = sql<Date>`greatest(
    least(tests.ends_at, tests.closed_out_at), max(seats.personal_deadline), max(seats.finished_at)
  )`;
  return tx
    .selectFrom('tests')
    .innerJoin('seats', 'seats.testId', 'tests.id')
    .select(['tests.id as testId', 'tests.name as testName', endedAt.as('endedAt')])
    .select((eb) => eb.fn.countAll<number>().as('peopleCount'))
    .where((eb) => eb.and({ 'tests.customerId': customerId, 'tests.id': testId, 'tests.isPreview': false }))
    .where('tests.deletedAt', 'is', null)
    .where(holdsSomebody)
    .groupBy('tests.id')
    .orderBy('endedAt')
    .execute();
}

export async function listHeldSeatIds(tx: Sql, testId: string): Promise<string[]> {
  const seats = await tx
    .selectFrom('seats')
    .select('id')
    .where('testId', '=', testId)
    .where(holdsSomebody)
    .execute();
  return seats.map(({ id }) => id);
}

export function listNotices(tx: Sql, customerId: string): Promise<Notice[]> {
  return tx.selectFrom('retentionNotices').selectAll().where('customerId', '=', customerId).execute();
}

export async function insertNotices(tx: Sql, notices: Notice[]): Promise<void> {
  await tx.insertInto('retentionNotices').values(notices).execute();
}

export async function deleteNotice(tx: Sql, testId: string): Promise<void> {
  await tx.deleteFrom('retentionNotices').where('testId', '=', testId).execute();
}

/** Copies each mail's state to its notice. A late mail postpones the erasure, and a missing one counts as failed. */
export async function copyMailStates(db: Sql): Promise<void> {
  await sql`
    update retention_notices
    set mail_state = coalesce((select state from mails where id = mail_id), 'failed'),
      erase_on = greatest(
        erase_on,
        (select (sent_at at time zone interval '9 hours')::date + ${noticeDays}::integer from mails where id = mail_id)
      )
    where mail_state = 'queued'
  `.execute(db);
}
