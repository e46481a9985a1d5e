import { type Expression, type Insertable, type Selectable, sql, type Updateable } from 'kysely';
import type { Page, Paging, Sort } from '../../../contract/paging.ts';
import type { TestSort } from '../../../contract/tests.ts';
import { contains, isOneOf } from '../../platform/database/conditions.ts';
import { nameOrder, readPage, sortedBy } from '../../platform/database/paging.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

export type TestRow = Selectable<Tables['tests']>;
export type StoredTest = TestRow & { customerName: string; partnerName: string; usesHttps: boolean };
export type StoredPart = Selectable<Tables['parts']>;

function tests(tx: Sql) {
  return tx
    .selectFrom('tests')
    .where('tests.deletedAt', 'is', null)
    .innerJoin('customers', 'customers.id', 'tests.customerId')
    .innerJoin('partners', 'partners.id', 'tests.partnerId')
    .selectAll('tests')
    .select(['customers.name as customerName', 'partners.name as partnerName', 'customers.usesHttps']);
}

export function findTest(tx: Sql, id: string): Promise<StoredTest | undefined> {
  return tests(tx).where('tests.id', '=', id).executeTakeFirst();
}

/** Those of a customer's tests that have these ids, oldest first. */
export function listTestsById(tx: Sql, customerId: string, ids: string[]): Promise<StoredTest[]> {
  return tests(tx)
    .where('tests.customerId', '=', customerId)
    .where(isOneOf('tests.id', ids))
    .orderBy('tests.createdAt')
    .orderBy('tests.name')
    .orderBy('tests.id')
    .execute();
}

/** Finds the test behind an exam link, unless the test or its customer is hidden. */
export function findTestByKey(tx: Sql, key: string): Promise<StoredTest | undefined> {
  return tests(tx)
    .where('tests.key', '=', key)
    .where('tests.isVisible', '=', true)
    .where('customers.isVisible', '=', true)
    .executeTakeFirst();
}

export type TestView = Paging & Sort<TestSort> & { search: string };

export function pageTests(tx: Sql, customerId: string, view: TestView): Promise<Page<StoredTest>> {
  const seatsWhere = (condition: Expression<unknown>): Expression<number> =>
    sql`(select coalesce(sum(change), 0) from seat_counts where test_id = tests.id and ${condition})`;
  const order = sortedBy(view, {
    createdAt: sql.ref('tests.createdAt'),
    name: nameOrder('tests.name'),
    endsAt: sql.ref('tests.endsAt'),
    seats: seatsWhere(sql`true`),
    finishedCount: seatsWhere(sql`status = 'finished'`),
    remainingCount: seatsWhere(
      sql`not is_erased and (status = 'inProgress' or status = 'notStarted' and tests.closed_out_at is null)`,
    ),
  });
  const ordered = tests(tx)
    .where('tests.customerId', '=', customerId)
    .where(contains(view.search, 'tests.name'))
    .orderBy(order)
    .orderBy('tests.id');
  return readPage(ordered, view);
}

/** Locks a test, deleted or not, so that changes to it run one at a time. */
export function lockTest(tx: Sql, id: string): Promise<TestRow | undefined> {
  return tx.selectFrom('tests').selectAll().where('id', '=', id).forNoKeyUpdate().executeTakeFirst();
}

export function pageTestsDeletedAfter(
  tx: Sql,
  customerId: string,
  cutOff: Date,
  paging: Paging,
): Promise<Page<{ id: string; name: string; deletedAt: Date }>> {
  const latestFirst = tx
    .selectFrom('tests')
    .select((eb) => ['id', 'name', eb.ref('deletedAt').$notNull().as('deletedAt')])
    .where('customerId', '=', customerId)
    .where('deletedAt', '>', cutOff)
    .orderBy('deletedAt', 'desc')
    .orderBy('id');
  return readPage(latestFirst, paging);
}

export function insertTest(tx: Sql, test: Insertable<Tables['tests']>): Promise<TestRow> {
  return tx.insertInto('tests').values(test).returningAll().executeTakeFirstOrThrow();
}

/** Options that `changes` leaves out stay. Any change raises the version, so an older form cannot write over it. */
export async function updateTest(tx: Sql, id: string, changes: Updateable<Tables['tests']>): Promise<void> {
  await tx
    .updateTable('tests')
    .set({ ...changes, options: sql`options || ${changes.options ?? {}}::jsonb`, version: sql`version + 1` })
    .where('id', '=', id)
    .execute();
}

export async function setGrantedLicences(tx: Sql, id: string, grantedLicences: number): Promise<void> {
  await tx.updateTable('tests').set({ grantedLicences }).where('id', '=', id).execute();
}

export async function insertPart(tx: Sql, part: Insertable<Tables['parts']>): Promise<void> {
  await tx.insertInto('parts').values(part).execute();
}

export async function updatePart(tx: Sql, id: string, changes: Updateable<Tables['parts']>): Promise<void> {
  await tx.updateTable('parts').set(changes).where('id', '=', id).execute();
}

export function listParts(tx: Sql, testIds: string[]): Promise<StoredPart[]> {
  return tx.selectFrom('parts').selectAll().where(isOneOf('testId', testIds)).orderBy('position').execute();
}
