import type { Context } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findCustomer } from '../companies/queries.ts';
import { queueMail } from '../mail/operations.ts';
import { admitNotice } from '../quotas/enforcement.ts';
import { aboutTest } from '../tests/operations.ts';
import type { StoredTest } from '../tests/queries.ts';
import { recordPause } from './sign-in-queries.ts';

function pauseMail(test: StoredTest, baseUrl: string): { subject: string; text: string } {
  const lines = [
    `${test.customerName} ご担当者様`,
    '',
    `検査「${test.name}」で、IDと生年月日の誤りが続いたため、名簿で指定したIDでのログインを一時的に止めました。`,
    '第三者が、他人のIDと生年月日を試している可能性があります。',
    '個別リンクと、自動で発行されたIDは、これまでどおり使えます。ログイン済みの方も受検を続けられます。',
    '',
    '■ 受検者がログインできるようにするには',
    '・案内メールやQRコードで、個別リンクをお渡しください。',
    '・1名ずつであれば、受検者の画面の「ロックを解除」でログインできるようになります。',
    '・会場での入力ミスなど、原因がわかっている場合は、ホームの「IDでのログインの一時停止」から再開できます。',
    `${baseUrl}/home`,
    '',
    '■ お心当たりがない場合',
    '・検査の設定で「個別リンクからの受検だけを認める」を選ぶと、IDを試されることがなくなります。',
    '・本人より先に受検が始まっている方がいないか、受検者一覧でご確認ください。',
    '',
    'ホームから再開するまで、この検査について同じお知らせは送りません。',
  ];
  return { subject: 'IDでのログインを一時的に止めました', text: `${lines.join('\n')}\n` };
}

/** Puts the test on its staff's home page. The customer is mailed once, until staff resume the test. */
export async function reportPause(context: Context, tx: Sql, test: StoredTest): Promise<void> {
  const { partnerId, customerId } = test;
  if (!(await recordPause(tx, aboutTest(test), context.now()))) return;
  await context.audit(tx, { ...aboutTest(test), event: 'test.idSignInPaused' });
  if (!(await admitNotice(context, tx, test))) return;

  const { contactEmail } = orNotFound(await findCustomer(tx, customerId));
  await queueMail(context, tx, {
    ...pauseMail(test, context.settings.baseUrl),
    to: contactEmail,
    about: { partnerId, customerId },
  });
}
