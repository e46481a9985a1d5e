import { isDeepStrictEqual } from 'node:util';
import { longestWaitMinutes, quietMinutes, scheduleMail } from '../../../domain/interviews/mails.ts';
import { hourMs, minuteMs } from '../../../domain/time/durations.ts';
import type { StaffContext } from '../../platform/context.ts';
import { system } from '../../platform/database/system.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Services } from '../../platform/services.ts';
import { findById } from '../accounts/identity-queries.ts';
import { findCustomer } from '../companies/queries.ts';
import { queueMail } from '../mail/operations.ts';
import { admitNotice } from '../quotas/enforcement.ts';
import { readToday } from './list-queries.ts';
import {
  listComingDays,
  listDueNotices,
  lockDueNotice,
  type NoticeKey,
  updateNotice,
  upsertNotices,
} from './notice-queries.ts';

// A change of the schedule only marks its interviewers. The mail is written later, from the schedule as it then stands.

/** Has these interviewers mailed their schedules, all but the caller. The caller holds the schedule's lock. */
export async function requestNotices(
  context: StaffContext,
  tx: Sql,
  customer: { id: string; partnerId: string },
  accountIds: string[],
): Promise<void> {
  const others = [...new Set(accountIds)].filter((id) => id !== context.actor.accountId);
  if (others.length === 0) return;
  const after = (minutes: number): Date => new Date(context.now().getTime() + minutes * minuteMs);
  await upsertNotices(tx, customer, others, {
    dueAt: after(quietMinutes),
    latestAt: after(longestWaitMinutes),
  });
}

async function sendNotice(services: Services, tx: Sql, key: NoticeKey): Promise<void> {
  const now = services.now();
  const notice = await lockDueNotice(tx, key, now);
  if (!notice) return;
  const account = await findById(tx, key.accountId);
  const customer = await findCustomer(tx, key.customerId);
  const today = await readToday(tx);
  const days = await listComingDays(tx, key, today);
  const told = days.map(({ date, total, firstTime }) => [date, total, firstTime].join(' '));
  const known = notice.told.filter((day) => day >= today);
  if (!account?.email || !customer || isDeepStrictEqual(told, known)) {
    return updateNotice(tx, key, { dueAt: null });
  }

  const about = { partnerId: notice.partnerId, customerId: notice.customerId };
  if (!(await admitNotice(services, tx, about))) {
    return updateNotice(tx, key, { dueAt: new Date(now.getTime() + hourMs) });
  }
  const addressing = { ...account, customerName: customer.name, baseUrl: services.settings.baseUrl };
  const mail = scheduleMail(addressing, days, { isChange: known.length > 0 });
  await queueMail(services, tx, { ...mail, to: account.email, about });
  await updateNotice(tx, key, { dueAt: null, told });
}

/** Mails each marked interviewer their coming days, unless their last mail said the same. */
export async function sendDueNotices(services: Services): Promise<void> {
  const { sql, transaction } = system(services);
  for (const key of await listDueNotices(sql, services.now())) {
    await transaction((tx) => sendNotice(services, tx, key));
  }
}
