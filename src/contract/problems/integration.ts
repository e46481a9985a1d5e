import { maxWebhooks } from '../../domain/webhooks/deliveries.ts';
import { problem } from './define.ts';

export const integrationProblems = {
  idempotency_key_invalid: problem(
    400,
    'Idempotency-Key は、空白を含まない半角の英数字と記号で、255文字以内にしてください。',
  ),
  idempotency_key_reused: problem(
    422,
    'この Idempotency-Key は、内容の異なるリクエストで使用済みです。新しいリクエストには、新しい値を指定してください。',
  ),
  reply_not_kept: problem(
    409,
    'この操作は完了しています。応答は、秘密の値か個人情報を含むため再表示できません。結果は一覧で確認してください。',
  ),
  no_blank_seat: problem(409, '空いている受検枠がありません。検査の受検者数を増やしてください。'),
  test_over: problem(
    409,
    'この検査は終了しているため、受検者を追加できません。検査の期間を延長するか、締め切った検査であれば締め切りを取り消してください。',
  ),
  examinee_present: problem<{ examineeId: string }>(
    409,
    () =>
      'このメールアドレスの受検者は、この検査に登録済みです。別の方であれば、別のアドレスを指定してください。',
  ),
  too_many_webhooks: problem(
    409,
    `Webhook は1社につき${maxWebhooks}件までです。使っていないものを削除してください。`,
  ),
  delivery_pending: problem(409, 'この通知は送信待ちです。自動で送信されるまでお待ちください。'),
};
