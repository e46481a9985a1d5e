import type { MailState } from '../../../domain/mail/states.ts';
import { formatCount } from '../../ui/messages/common.ts';

const states: Record<MailState, string> = {
  outbox: '未送信',
  queued: '送信待ち',
  sent: '送信済み',
  refused: '宛先が拒否',
  failed: '送信失敗',
  withdrawn: '送信取りやめ',
};

export const mail = {
  title: 'メール送信箱',
  states,
  state: '状態',
  anyState: 'すべて',
  search: '宛先・件名',
  createdAt: '作成日時',
  recipient: '宛先',
  subject: '件名',
  cause: (cause: string, attempts: number) => `${attempts}回試行（${cause}）`,
  held: (count: number) => `${formatCount(count)}件のメールを送信できずにいます`,
  heldNext: '原因が解消すると、自動で送信します。テストメールが送信できた場合は、すぐに再開します。',
  read: '本文を読む',
  expires: (time: string) => `このメールは送信されていません。${time} に削除されます。`,
  empty: '該当するメールはありません',
  emptyNext: 'パスワードの再設定などでメールが作成されると、ここに表示されます。',
  notSending: 'メールは送信されていません',
  notSendingRemedy:
    'メールサーバーが未設定のため、メールはこの送信箱にだけ残り、期限が来ると削除されます。' +
    '送信するには、サーバーの設定 SMTP_URL を指定してください。設定する前のメールが後から送信されることはありません。',
  test: 'テストメールを送る',
  testAddress: '宛先のメールアドレス',
  send: '送信',
  testQueued: 'テストメールの送信を受け付けました。結果は一覧で確認できます。',
  testKept: 'メールサーバーが未設定のため、送信していません。テストメールは送信箱に保存しました。',
};
