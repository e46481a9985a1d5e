import { sql } from 'kysely';
import type { Page, Paging } from '../../../contract/paging.ts';
import type { Actor, TestIds } from '../../../domain/access/tenants.ts';
import { contains } from '../../platform/database/conditions.ts';
import { readPage } from '../../platform/database/paging.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

type Viewer = Pick<Actor, 'partnerId' | 'customerId'> & { id: string };

/** A partner's viewer can be given any test of its customers, a customer's only that customer's. */
function testsInReach(tx: Sql, { partnerId, customerId }: Viewer) {
  return tx
    .selectFrom('tests')
    .where('tests.deletedAt', 'is', null)
    .where('tests.partnerId', '=', partnerId)
    .$if(customerId !== null, (query) => query.where('tests.customerId', '=', customerId));
}

export function findTestInReach(tx: Sql, viewer: Viewer, testId: string): Promise<TestIds | undefined> {
  return testsInReach(tx, viewer)
    .select(['partnerId', 'customerId', 'id as testId'])
    .where('id', '=', testId)
    .executeTakeFirst();
}

interface ViewerTest {
  id: string;
  name: string;
  customerName: string;
  startsAt: Date;
  endsAt: Date;
  isAssigned: boolean;
}

export function pageViewerTests(
  tx: Sql,
  viewer: Viewer,
  { search, ...paging }: Paging & { search: string },
): Promise<Page<ViewerTest>> {
  const isAssigned = sql<boolean>`tests.id in (select test_id from test_viewers where account_id = ${viewer.id})`;
  const tests = testsInReach(tx, viewer)
    .innerJoin('customers', 'customers.id', 'tests.customerId')
    .select([
      'tests.id',
      sql<string>`listed_name(tests)`.as('name'),
      'customers.name as customerName',
      'tests.startsAt',
      'tests.endsAt',
      isAssigned.as('isAssigned'),
    ])
    .where(contains(search, 'tests.name', 'customers.name'))
    .orderBy('tests.createdAt', 'desc')
    .orderBy('tests.id');
  return readPage(tests, paging);
}

export async function insertAssignment(tx: Sql, assignment: Tables['testViewers']): Promise<void> {
  await tx
    .insertInto('testViewers')
    .values(assignment)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function deleteAssignment(tx: Sql, accountId: string, testId: string): Promise<void> {
  await tx
    .deleteFrom('testViewers')
    .where('accountId', '=', accountId)
    .where('testId', '=', testId)
    .execute();
}

export async function deleteAssignments(tx: Sql, accountId: string): Promise<void> {
  await tx.deleteFrom('testViewers').where('accountId', '=', accountId).execute();
}

/** Whether the viewer that `tx` runs as has an interview within reach, or no whole test to read. */
export async function isInterviewer(tx: Sql): Promise<boolean> {
  const { rows } = await sql<{ holds: boolean }>`
    select exists (select from open_interviews()) or not exists (select from tests where deleted_at is null) as holds
  `.execute(tx);
  return rows[0]?.holds ?? false;
}
