import type { EventKind } from '../../../domain/logs/audit-events.ts';
import { common, formatCount } from '../../ui/messages/common.ts';

export const eventKindLabels: Record<EventKind, string> = {
  signIn: 'ログイン・ログアウト',
  signInFailure: 'ログインの失敗',
  view: '閲覧',
  export: '出力・ダウンロード',
  change: '登録・変更・削除',
  exam: '受検',
};

export const logs = {
  company: '顧客名・パートナー名',
  partner: 'パートナー名',
  customer: '顧客名',
  testName: '検査名',
  examineeLoginId: '受検者ID',
  firstOf: (first: string, count: number) => (count > 1 ? `${first} ほか${formatCount(count - 1)}名` : first),
  address: 'IPアドレス',
  noMatch: '該当する記録はありません',
  noMatchNext: '期間を広げるか、条件を減らして検索してください。',

  tests: {
    noneYet: '検査を登録または削除すると、ここに記録されます。',
    title: '検査ログ',
    instrument: '更新検査種別',
    count: '件数',
    change: (quantity: number) => `${formatCount(Math.abs(quantity))}件 ${quantity > 0 ? '登録' : '削除'}`,
    at: '変更日時',
  },

  pdf: { title: 'PDF出力ログ', report: '出力PDF名', at: '出力日時' },

  security: {
    title: 'セキュリティログ',
    kind: '操作の種類',
    account: 'ログインID・担当者名',
    at: '日時',
    actor: '操作した人',
    event: '操作',
    subject: '対象',
    admin: 'システム管理者',
    system: 'システム',
    deletedCustomer: '削除済みの顧客',
    deletedAccount: '削除されたアカウント',
    signedOut: '未ログイン',
    typed: (loginId: string) => `入力されたID：${loginId}`,
    examinee: (loginId: string) => `受検者 ${loginId}`,
    examinees: (count: number) => `受検者 ${common.people(count)}`,
    wholeTest: '検査の受検者全員',
    targetAccount: (loginId: string) => `アカウント ${loginId}`,
    reason: (reason: string) => `理由：${reason}`,
    about: ({ loginId, name }: { loginId: string; name: string | null }) =>
      `${name ? `${name}（${loginId}）` : `受検者 ${loginId} `}の記録`,
    aboutUnknown: '指定された受検者の記録',
    aboutNote: 'この受検者を含む一覧の閲覧、検査全体の出力、ローデータの出力も表示しています。',
    showAll: 'すべての記録を表示',
  },

  rawData: {
    title: '検査種別ローデータ',
    lead: '研究への利用に同意した受検者の回答と得点を、CSVで出力します。氏名、受検者ID、生年月日、企業名は含まず、受検者は仮名IDで表します。',
    code: '検査種別コード',
    download: 'ダウンロード',
    downloadOf: (code: string) => `${code}のローデータをダウンロード`,
  },

  companies: {
    title: '企業一覧',
    search: '企業名・担当者',
    name: '企業名',
    kind: '区分',
    kinds: { partner: 'パートナー', customer: '顧客' },
    contact: '担当者',
    hidden: '非表示',
    edit: '更新',
    noneYet: '「新規パートナー登録」から、最初の企業を登録してください。',
    noMatch: '該当する企業はありません',
  },
};
