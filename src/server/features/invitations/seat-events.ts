import { formatPeople } from '../../../domain/japanese/counts.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { system } from '../../platform/database/system.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Events } from '../../platform/events.ts';
import type { Services } from '../../platform/services.ts';
import { queueMail } from '../mail/operations.ts';
import { admitNotice } from '../quotas/enforcement.ts';
import { dispatchQueue } from './dispatch.ts';
import { findTestWithSender, type TestWithSender } from './mailed-test.ts';
import {
  claimRemainingNotice,
  insertCompletionMail,
  listHeldNotices,
  type RemainingNotice,
  setNoticeHeld,
} from './sending-queries.ts';
import { findSettings } from './settings-queries.ts';

function remainingNotice(
  test: TestWithSender,
  count: number,
  baseUrl: string,
): { subject: string; text: string } {
  const left = count === 0 ? '0名' : `${formatPeople(count)}以下`;
  return {
    subject: `「${test.name}」の未受検の方が${left}になりました`,
    text: [
      `${test.customerName} ${test.contactName} 様`,
      `「${test.name}」で、まだ受検を始めていない方が${left}になりました。\n受検者を増やす予定がある場合は、検査の人数をご確認ください。`,
      `■ 締切\n${formatDateTime(test.endsAt)}`,
      `■ 受検状況\n${baseUrl}/testExamList/${test.customerId}/test/${test.id}`,
      'このメールは、検査の「残数通知の人数」の設定により、自動で1回だけ送信しています。\n',
    ].join('\n\n'),
  };
}

async function sendOrHold(services: Services, tx: Sql, notice: RemainingNotice): Promise<void> {
  const test = await findTestWithSender(tx, notice.testId);
  if (!test) return;
  if (!(await admitNotice(services, tx, test))) {
    await setNoticeHeld(tx, notice, true);
    return;
  }
  await queueMail(services, tx, {
    ...remainingNotice(test, notice.noticeCount, services.settings.baseUrl),
    to: test.contactEmail,
    about: { partnerId: test.partnerId, customerId: test.customerId },
  });
}

/** Sends the remaining-seats notices for which the day's quota had no room. */
export async function sendHeldNotices(services: Services): Promise<void> {
  const { sql, transaction } = system(services);
  for (const notice of await listHeldNotices(sql)) {
    await transaction(async (tx) => {
      if (await setNoticeHeld(tx, notice, false)) await sendOrHold(services, tx, notice);
    });
  }
}

// These two handlers run in the examinee's own transaction, which holds the seat's lock.

export async function mailOnStart(
  services: Services,
  tx: Sql,
  { testId, remainingNoticeCount: noticeCount }: Events['seatStarted'],
): Promise<void> {
  if (noticeCount === null || !(await claimRemainingNotice(tx, testId, noticeCount))) return;
  await sendOrHold(services, tx, { testId, noticeCount });
}

export async function mailOnFinish(
  services: Services,
  tx: Sql,
  { seat, cause }: Events['seatFinished'],
): Promise<void> {
  const { id, testId, email } = seat;
  if (cause !== 'sittingEnded' || !email || !(await findSettings(tx, testId))?.sendsCompletion) return;
  if (await insertCompletionMail(tx, id, services.now())) {
    await services.jobs.enqueue(tx, dispatchQueue, { testId });
  }
}
