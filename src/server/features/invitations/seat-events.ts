import { formatPeople } from '../../../domain/japanese/counts.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Services } from '../../platform/services.ts';
import type { Seat } from '../examinees/queries.ts';
import { queueMail } from '../mail/operations.ts';
import { admitNotice } from '../quotas/enforcement.ts';
import { insertCompletionMail } from './audience-queries.ts';
import { dispatchQueue } from './dispatch.ts';
import { claimRemainingNotice } from './dispatch-queries.ts';
import { findTestWithSender, type TestWithSender } from './mailed-test.ts';
import { findSettings } from './settings-queries.ts';

// Both run in the examinee's own transaction, which holds the seat's lock.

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

export async function mailOnStart(
  services: Services,
  tx: Sql,
  { testId, remainingNoticeCount: count }: { testId: string; remainingNoticeCount: number | null },
): Promise<void> {
  if (count === null || !(await claimRemainingNotice(tx, testId, count))) return;
  const test = await findTestWithSender(tx, testId);
  if (!test || !(await admitNotice(services, tx, test))) return;
  await queueMail(services, tx, {
    ...remainingNotice(test, count, services.settings.baseUrl),
    to: test.contactEmail,
    about: { partnerId: test.partnerId, customerId: test.customerId },
  });
}

export async function mailOnFinish(services: Services, tx: Sql, { id, testId, email }: Seat): Promise<void> {
  if (!email || !(await findSettings(tx, testId))?.sendsCompletion) return;
  if (await insertCompletionMail(tx, id, services.now())) {
    await services.jobs.enqueue(tx, dispatchQueue, { testId });
  }
}
