import type { MailFailure } from './states.ts';

/** The outbox and `doctor` explain a failure in the same words. */
export const failureTexts: Record<MailFailure, { cause: string; remedy: string }> = {
  recipient: {
    cause: '宛先が受け付けられません',
    remedy: '宛先のメールアドレスを確認してください。',
  },
  sender: {
    cause: '差出人が拒否されました',
    remedy: 'MAIL_FROM を、このメールサーバーから送信できるアドレスにしてください。',
  },
  relay: {
    cause: 'メールの中継が許可されていません',
    remedy: 'SMTP_URL にユーザー名とパスワードを指定するか、メールサーバーで中継を許可してください。',
  },
  quota: {
    cause: 'メールサーバーの送信数の上限に達しました',
    remedy:
      '上限が戻るまで待つか、メールサーバーの上限を引き上げてください。MAIL_PER_MINUTE も確認してください。',
  },
  signIn: {
    cause: 'メールサーバーにログインできません',
    remedy: 'SMTP_URL のユーザー名とパスワードを確認してください。@ などの記号は %40 のように書きます。',
  },
  noTls: {
    cause: '暗号化（STARTTLS）を開始できません',
    remedy:
      'SMTP_URL を、暗号化に対応したポート（587、または smtps:// で 465）にしてください。' +
      'パスワードとメールを暗号化せずに送ってよい場合に限り、末尾に ?requireTLS=false を付けます。',
  },
  certificate: {
    cause: 'メールサーバーの証明書を信頼できません',
    remedy:
      '証明書の有効期限と、SMTP_URL のホスト名が証明書と合っていることを確認してください。' +
      '独自の認証局の場合は、その証明書のファイルを環境変数 NODE_EXTRA_CA_CERTS に指定します。',
  },
  handshake: {
    cause: '暗号化した接続を確立できません',
    remedy: 'SMTP_URL を確認してください。ポート 465 には smtps:// を、587 と 25 には smtp:// を使います。',
  },
  connection: {
    cause: 'メールサーバーに接続できないか、接続が切れました',
    remedy: 'メールサーバーが動いていることと、SMTP_URL のホスト名とポートを確認してください。',
  },
  timeout: {
    cause: 'メールサーバーが時間内に応答しません',
    remedy: 'メールサーバーとファイアウォールを確認してください。ポート 465 には smtps:// を使います。',
  },
  busy: {
    cause: 'メールサーバーが一時的に受け付けていません',
    remedy: '続く場合は、メールサーバーのログを確認してください。',
  },
  rejected: {
    cause: 'メールサーバーに拒否されました',
    remedy: 'メールサーバーのログで、理由を確認してください。',
  },
  unconfirmed: {
    cause: '送信できたかどうかを確認できません',
    remedy:
      '本文を渡した後に、メールサーバーの応答が途絶えました。届いている可能性があるため、そのメールは再送しません。' +
      'メールサーバーのログを確認してください。',
  },
};
