import { randomUUID } from 'node:crypto';
import type { Expiry, privacyCalls, Retention } from '../../../contract/privacy.ts';
import { erasureDay, expiryOf, isNoticeDue } from '../../../domain/privacy/retention.ts';
import { formatDate, tokyoDate } from '../../../domain/time/tokyo.ts';
import type { Context, StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body } from '../../platform/http/route.ts';
import { orNotFound, requireUnchanged } from '../../platform/record-checks.ts';
import { findCustomer, lockCustomer } from '../companies/queries.ts';
import { queueMail } from '../mail/operations.ts';
import {
  deletePeriod,
  findPeriod,
  insertNotices,
  insertPeriod,
  listHeldTests,
  listNotices,
  type Notice,
  type Period,
} from './retention-queries.ts';

interface Announcement {
  customerName: string;
  months: number;
  tests: Expiry[];
  url: string;
}

function noticeMail({ customerName, months, tests, url }: Announcement): { subject: string; text: string } {
  const lines = [
    `${customerName} ご担当者様`,
    '',
    `次の検査の受検者データは、保存期間（${months}か月）を過ぎるため、記載の日以降に自動で消去されます。`,
    '消去したデータは元に戻せません。必要な結果は、それまでに出力してください。',
    '',
    ...tests.map((test) => `${formatDate(test.eraseOn)}　${test.testName}（${test.peopleCount}名）`),
    '',
    '消去を止めるには、「データの保存期間」の画面で期間を延ばすか、自動消去をやめてください。',
    url,
  ];
  return { subject: '受検者データの消去予定のお知らせ', text: `${lines.join('\n')}\n` };
}

export function isUndelivered({ mailState }: Notice): boolean {
  return !['queued', 'sent', 'outbox'].includes(mailState);
}

type Schedule = Expiry & { expiresOn: string };

/** Lists when each test will be erased. A notice counts only while the test still expires by the day it announced. */
export async function readSchedule(
  tx: Sql,
  period: Period,
  today: string,
  testId?: string,
): Promise<Schedule[]> {
  const notices = await listNotices(tx, period.customerId);
  const tests = await listHeldTests(tx, period.customerId, testId);

  return tests.map(({ endedAt, ...test }): Schedule => {
    const endedOn = tokyoDate(endedAt);
    const expiresOn = expiryOf(endedOn, period.months);
    const notice = notices.find((given) => given.testId === test.testId && expiresOn <= given.eraseOn);
    const unannounced = { ...test, endedOn, expiresOn, eraseOn: erasureDay(expiresOn, today) };
    if (!notice) return { ...unannounced, notice: 'notYet' };
    if (isUndelivered(notice)) return { ...unannounced, notice: 'undelivered' };
    return { ...unannounced, eraseOn: notice.eraseOn, notice: 'given' };
  });
}

/** Sends one notice for all the tests that are near their expiry. The caller holds the customer's lock. */
export async function giveNotice(context: Context, tx: Sql, period: Period): Promise<void> {
  const { partnerId, customerId, months } = period;
  const today = tokyoDate(context.now());
  const tests = (await readSchedule(tx, period, today)).filter(
    ({ notice, expiresOn }) => notice === 'notYet' && isNoticeDue(expiresOn, today),
  );
  if (tests.length === 0) return;

  const customer = orNotFound(await findCustomer(tx, customerId));
  const url = `${context.settings.baseUrl}/retention/${customerId}`;
  const mailId = randomUUID();
  const mailState = await queueMail(context, tx, {
    ...noticeMail({ customerName: customer.name, months, tests, url }),
    id: mailId,
    to: customer.contactEmail,
    about: { partnerId, customerId },
  });
  const notice = { partnerId, customerId, noticedOn: today, mailId, mailState };
  const notices = tests.map(({ testId, eraseOn }) => ({ ...notice, testId, eraseOn }));
  await insertNotices(tx, notices);
  await context.audit(tx, { partnerId, customerId, event: 'retention.noticeGiven' });
}

export function getRetention(context: StaffContext, customerId: string): Promise<Retention> {
  return context.transaction(async (tx) => {
    const { contactEmail } = orNotFound(await findCustomer(tx, customerId));
    const period = await findPeriod(tx, customerId);
    const expiries = period ? await readSchedule(tx, period, tokyoDate(context.now())) : [];
    return {
      months: period?.months ?? null,
      noticeAddress: context.mailer && contactEmail,
      expiries: expiries.sort((a, b) => a.eraseOn.localeCompare(b.eraseOn)),
    };
  });
}

export function setRetention(
  context: StaffContext,
  customerId: string,
  { months, expectedMonths }: Body<typeof privacyCalls.setRetention>,
): Promise<void> {
  return context.transaction(async (tx) => {
    const { partnerId } = orNotFound(await lockCustomer(tx, customerId, 'edit'));
    const stored = (await findPeriod(tx, customerId))?.months ?? null;
    requireUnchanged(stored, expectedMonths);
    await context.audit(tx, { partnerId, customerId });
    if (months === stored) return;

    await deletePeriod(tx, customerId);
    if (months === null) return;
    await insertPeriod(tx, { partnerId, customerId, months });
    await giveNotice(context, tx, { partnerId, customerId, months });
  });
}
