import { formatCount } from '../../ui/messages/common.ts';

export const licences = {
  tab: '検査一覧',
  table: '検査種別ごとのライセンス',
  instrument: '検査種別',
  legend:
    '販売可能数は新しい検査に使えるライセンス、受検者数は検査に割り当て済みのものです。そのうち受検が終わったものが処理数、まだのものが残数です。',
  empty: 'ライセンスはまだありません',
  emptyNext: '検査を登録するにはライセンスが必要です。システム管理者が追加できます。',

  change: 'ライセンスを追加・返却',
  direction: '操作',
  add: '追加',
  takeBack: '返却',
  quantity: 'ライセンス数',
  quantityHint: (sellable: number) => `現在の販売可能数は${formatCount(sellable)}件です。`,
  notPositive: 'ライセンス数は1以上で入力してください。',
  added: (code: string, count: number) => `${code}のライセンスを${formatCount(count)}件追加しました。`,
  takenBack: (code: string, count: number) => `${code}のライセンスを${formatCount(count)}件返却しました。`,
};

export const ledger = {
  title: 'ライセンス一覧',
  lead: 'ライセンスの増減の履歴です。パートナー名を選ぶと、現在の数の確認と、追加・返却ができます。',
  table: 'ライセンスの履歴',
  search: 'パートナー・顧客・検査名',
  from: '開始日',
  to: '終了日',
  all: 'すべて',
  withoutUses: '購入と割り当て',
  download: 'CSVをダウンロード',
  createdAt: '日時',
  partner: 'パートナー',
  subject: '顧客・検査名',
  kind: '区分',
  quantity: '数量',
  reason: '理由',
  account: '操作者',
  empty: '該当する履歴はありません',
  emptyNext: '条件を変えて検索してください。受検ごとの履歴は、区分で「使用」を選ぶと表示されます。',
};

export const executions = {
  title: '実施件数確認',
  table: '検査ごとの実施件数',
  customer: '顧客',
  allCustomers: 'すべての顧客',
  testName: '検査名',
  inPeriod: '受検者数',
  toDate: '累計',
  inPeriodSum: '受検者数の合計',
  toDateSum: '累計の合計',
  legend: '受検者数は期間内に、累計は終了日までに終わった受検の数です。検査種別ごとに1件と数えます。',
  download: 'Excelをダウンロード',
  empty: '終了日までに終わった受検はありません',
  emptyNext: '期間や顧客を変えて検索してください。',
};
