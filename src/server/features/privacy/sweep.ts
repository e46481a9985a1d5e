import { renoticeDays } from '../../../domain/privacy/retention.ts';
import { addDays } from '../../../domain/time/plain-date.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import { type Context, createContext } from '../../platform/context.ts';
import { system } from '../../platform/database/system.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Services } from '../../platform/services.ts';
import { lockCustomer } from '../companies/queries.ts';
import { lockTest } from '../tests/queries.ts';
import { erasePeople } from './erasure.ts';
import { deleteAuditDetailsOfTest } from './personal-data-queries.ts';
import { giveNotice, isUndelivered, readSchedule } from './retention.ts';
import {
  copyMailStates,
  deleteNotice,
  findPeriod,
  listHeldSeatIds,
  listNotices,
  listPeriods,
  type Notice,
  type Period,
} from './retention-queries.ts';

/** Runs `work` under the customer's lock, so that it sees a period which was just changed or turned off. */
function withPeriod(
  context: Context,
  customerId: string,
  work: (tx: Sql, period: Period) => Promise<void>,
): Promise<void> {
  return system(context).transaction(async (tx) => {
    await lockCustomer(tx, customerId, 'edit');
    const period = await findPeriod(tx, customerId);
    if (period) await work(tx, period);
  });
}

/** Withdraws the notices that no longer stand or never arrived, and gives those that are due. */
async function renewNotices(context: Context, tx: Sql, period: Period): Promise<void> {
  const today = tokyoDate(context.now());
  const schedule = await readSchedule(tx, period, today);
  for (const notice of await listNotices(tx, period.customerId)) {
    const stands = schedule.some((test) => test.testId === notice.testId && test.notice !== 'notYet');
    const needsRepeating = isUndelivered(notice) && addDays(notice.noticedOn, renoticeDays) <= today;
    if (!stands || needsRepeating) await deleteNotice(tx, notice.testId);
  }
  await giveNotice(context, tx, period);
}

function hasNoticeRunOut({ mailState, eraseOn }: Notice, today: string): boolean {
  return (mailState === 'sent' || mailState === 'outbox') && eraseOn <= today;
}

async function eraseIfDue(context: Context, tx: Sql, period: Period, testId: string): Promise<void> {
  const today = tokyoDate(context.now());
  // The expiry is checked again under the test's lock, because the test may have been extended since.
  await lockTest(tx, testId);
  const [test] = await readSchedule(tx, period, today, testId);
  const notice = (await listNotices(tx, period.customerId)).find((given) => given.testId === testId);
  if (test?.notice !== 'given' || !notice || !hasNoticeRunOut(notice, today)) return;

  const ids = { partnerId: period.partnerId, customerId: period.customerId, testId };
  await erasePeople(context, tx, ids, await listHeldSeatIds(tx, testId));
  await deleteAuditDetailsOfTest(tx, testId);
  await deleteNotice(tx, testId);
  await context.audit(tx, { ...ids, seatIds: 'wholeTest' });
}

async function sweepCustomer(context: Context, customerId: string): Promise<void> {
  await withPeriod(context, customerId, (tx, period) => renewNotices(context, tx, period));
  for (const notice of await listNotices(system(context).sql, customerId)) {
    if (!hasNoticeRunOut(notice, tokyoDate(context.now()))) continue;
    await withPeriod(context, customerId, (tx, period) => eraseIfDue(context, tx, period, notice.testId));
  }
}

/** Gives notice of what will expire, and erases each test whose notice has run out in a transaction of its own. */
export async function sweepRetention(services: Services): Promise<void> {
  const context = createContext(services, { event: 'retention.erased', address: null });
  const { sql } = system(services);
  await copyMailStates(sql);
  for (const { customerId } of await listPeriods(sql)) {
    try {
      await sweepCustomer(context, customerId);
    } catch (error) {
      // One customer must not hold up the rest. The next sweep tries it again.
      services.log.error({ err: error, customerId }, 'A retention period could not be applied');
    }
  }
}
