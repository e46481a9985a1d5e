import type { Scope } from '../../../domain/access/abilities.ts';
import {
  deliveryLogDays,
  maxWebhooks,
  type WebhookEvent,
  type WebhookFailure,
  type WebhookState,
} from '../../../domain/webhooks/deliveries.ts';

export const integrationTitle = 'API連携';

const scopes: Record<Scope, { label: string; hint: string }> = {
  'tests:read': { label: '検査の参照', hint: '顧客、検査、件数を読み取ります。受検者の情報は含みません。' },
  'tests:write': { label: '検査の登録・変更', hint: '登録するとライセンスを使います。' },
  'examinees:invite': {
    label: '受検者の追加・案内',
    hint: '氏名、ID、個別リンクの取得と、案内メールの送信ができます。',
  },
  'examinees:write': {
    label: '受検者情報の変更',
    hint: '名簿の取り込みと、氏名・合否・メモの参照と変更ができます。',
  },
  'results:read': { label: '結果の取得', hint: '受検者の一覧、得点、PDF、CSV、Excelを取得します。' },
};

export const apiKeys = {
  title: 'APIキー',
  lead: {
    partner: '採用管理システムなどが使うキーです。すべての顧客のデータに届きます。',
    customer: '採用管理システムなどが使うキーです。この会社のデータだけに届きます。',
  },
  reference: 'APIリファレンス（英語）',
  empty: 'APIキーはありません',
  emptyNext: '連携するシステムごとに、キーを1つ発行してください。',

  name: '名前',
  nameHint: '操作の記録に表示されます。（例：採用管理システム）',
  scopeList: '許可する操作',
  scopesHint: '必要なものだけを選んでください。後から変更はできません。',
  scopes,
  ending: (lastCharacters: string) => `末尾 ${lastCharacters}`,
  createdAt: '発行日時',
  maker: (name: string) => `発行者：${name}`,
  lastUsedAt: '最終使用',
  unused: '未使用',
  state: '状態',
  live: '有効',
  revoked: '無効',

  create: 'APIキーを発行',
  submit: '発行',
  created: 'APIキーを発行しました',
  shownOnce: 'このキーは二度と表示されません。コピーして、パスワードと同じように保管してください。',

  revoke: '無効にする',
  revokeTitle: 'APIキーの無効化',
  revokeWarning: (name: string) =>
    `「${name}」を無効にします。このキーを使うシステムは、すぐに接続できなくなります。元には戻せません。`,
  revokeDone: 'APIキーを無効にしました。',
};

const events: Record<WebhookEvent, string> = { 'examinee.finished': '受検の完了', 'webhook.test': 'テスト' };

const states: Record<WebhookState, string> = { pending: '送信待ち', delivered: '成功', failed: '失敗' };

const failures: Record<WebhookFailure, string> = {
  unreachable: '接続できません。URLと証明書を確認してください。',
  timedOut: '10秒以内に応答がありませんでした。',
  postponed: '通知先が応答しないため、送信を見送りました。',
  notPublic: '公開された https:// のアドレスではありません。',
  companyHidden: '顧客が非表示のため、送信しませんでした。',
};

export const webhooks = {
  title: 'Webhook',
  lead: {
    partner: 'すべての顧客の受検の完了を、署名付きで通知します。氏名や得点は含みません。',
    customer: '受検の完了を、署名付きで通知します。氏名や得点は含みません。',
  },
  empty: '通知先はありません',
  emptyNext: '連携するシステムが通知を受け取るURLを登録してください。',

  url: '通知先のURL',
  urlHint: 'インターネットに公開されたURLです。（例：https://example.com/hooks/mochiaji）',
  createdAt: '登録日時',

  create: '通知先を登録',
  full: `登録できるのは${maxWebhooks}件までです。`,
  created: '通知先を登録しました',
  secret: '署名シークレット',
  shownOnce: 'この値は二度と表示されません。コピーして、通知を受け取るシステムに設定してください。',

  test: 'テスト送信',
  testQuestion: (url: string) => `${url} に、テストの通知を送信します。`,
  testDone: 'テストの通知を予約しました。結果は「送信履歴」で確認できます。',

  remove: '削除',
  removeTitle: '通知先の削除',
  removeWarning: (url: string) => `${url} への通知をやめます。送信待ちの通知と送信履歴も削除します。`,
  removeDone: '通知先を削除しました。',

  log: {
    title: '送信履歴',
    lead: `届かなかった通知は、間隔を空けて半日ほど再試行します。履歴は${deliveryLogDays}日間残ります。`,
    empty: '送信した通知はありません',
    emptyNext: '「Webhook」の「テスト送信」で、接続を確認できます。',
    createdAt: '発生日時',
    event: '種類',
    events,
    state: '結果',
    states,
    failures,
    status: (status: number) => `HTTP ${status}`,
    attempts: '試行回数',
    attemptedAt: '最後の試行',
    id: '通知のID（webhook-id）',
    payload: '本文',
    open: '詳細',
    detailTitle: '通知の詳細',
    resend: '再送',
    resendTitle: '通知の再送',
    resendQuestion: (url: string) => `${url} に、この通知を同じIDでもう一度送信します。`,
    resendDone: '再送を予約しました。',
  },
};
