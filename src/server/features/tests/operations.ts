import type { Page, Paging } from '../../../contract/paging.ts';
import { Problem } from '../../../contract/problems.ts';
import { optionsOf } from '../../../contract/test-options.ts';
import type { DeletedTest, Test, TestDetail } from '../../../contract/tests.ts';
import type { TestIds } from '../../../domain/access/tenants.ts';
import type { SeatStatus } from '../../../domain/examinees/status.ts';
import { undoCutOff, undoDeadline } from '../../../domain/tests/deletion.ts';
import { periodState } from '../../../domain/time/period.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findCustomer, lockCustomer } from '../companies/queries.ts';
import { countSeats } from './count-queries.ts';
import { loadParts } from './parts.ts';
import {
  findTest,
  lockTest,
  pageTests,
  pageTestsDeletedAfter,
  type StoredTest,
  type TestRow,
  type TestView,
  updateTest,
} from './queries.ts';

/** Reads the parts and counts of all the tests at once, and returns a function that presents one test. */
async function presenter(tx: Sql, tests: StoredTest[], now: Date): Promise<(test: StoredTest) => Test> {
  const ids = tests.map((test) => test.id);
  const parts = await loadParts(tx, ...ids);
  const counts = await countSeats(tx, ids);

  return (test) => {
    const own = counts.filter((row) => row.testId === test.id);
    const count = (status: SeatStatus, isErased = false): number =>
      own.find((row) => row.status === status && row.isErased === isErased)?.count ?? 0;
    return {
      id: test.id,
      name: test.name,
      startsAt: toTokyoIso(test.startsAt),
      endsAt: toTokyoIso(test.endsAt),
      state: periodState(test, now),
      isVisible: test.isVisible,
      isClosedOut: test.closedOutAt !== null,
      parts: parts
        .filter((part) => part.testId === test.id)
        .map(({ pack, ...part }) => ({
          ...part,
          code: pack.code,
          name: pack.name,
          weights: part.storedWeights,
        })),
      seats: own.reduce((sum, row) => sum + row.count, 0),
      inProgressCount: count('inProgress'),
      finishedCount: count('finished') + count('finished', true),
      erasedCounts: {
        notStarted: count('notStarted', true),
        inProgress: count('inProgress', true),
        finished: count('finished', true),
      },
      remainingCount: count('inProgress') + (test.closedOutAt ? 0 : count('notStarted')),
    };
  };
}

export function listTests(context: StaffContext, customerId: string, view: TestView): Promise<Page<Test>> {
  return context.transaction(async (tx) => {
    orNotFound(await findCustomer(tx, customerId));
    const { items, total } = await pageTests(tx, customerId, view);
    const present = await presenter(tx, items, context.now());
    return { items: items.map(present), total };
  });
}

export function getTest(context: StaffContext, id: string): Promise<TestDetail> {
  return context.transaction(async (tx) => {
    const test = orNotFound(await findTest(tx, id));
    const present = await presenter(tx, [test], context.now());
    return { ...test, ...optionsOf(test), ...present(test) };
  });
}

export function listDeletedTests(
  context: StaffContext,
  customerId: string,
  paging: Paging,
): Promise<Page<DeletedTest>> {
  return context.transaction(async (tx) => {
    orNotFound(await findCustomer(tx, customerId));
    const { items, total } = await pageTestsDeletedAfter(tx, customerId, undoCutOff(context.now()), paging);
    return {
      items: items.map(({ deletedAt, ...test }) => ({
        ...test,
        deletedAt: toTokyoIso(deletedAt),
        undoUntil: toTokyoIso(undoDeadline(deletedAt)),
      })),
      total,
    };
  });
}

/** Until this transaction ends, nobody else can change or delete the test. */
export async function lockLiveTest(tx: Sql, id: string): Promise<TestRow> {
  const test = await lockTest(tx, id);
  return orNotFound(test?.deletedAt ? undefined : test);
}

/** The ids by which the audit log finds an event about this test. */
export function aboutTest(test: TestRow): TestIds {
  return { partnerId: test.partnerId, customerId: test.customerId, testId: test.id };
}

/** Refuses a hidden customer, which may have no visible test, and locks the customer against hiding and deletion. */
export async function lockVisibleCustomer(tx: Sql, customerId: string): Promise<{ partnerId: string }> {
  const customer = orNotFound(await lockCustomer(tx, customerId, 'rely'));
  if (!customer.isVisible) throw new Problem('customer_hidden');
  return customer;
}

export function setTestVisibility(context: StaffContext, id: string, isVisible: boolean): Promise<void> {
  return context.transaction(async (tx) => {
    const test = await lockLiveTest(tx, id);
    if (isVisible) await lockVisibleCustomer(tx, test.customerId);
    await updateTest(tx, id, { isVisible });
    await context.audit(tx, { ...aboutTest(test), fields: ['isVisible'] });
  });
}
