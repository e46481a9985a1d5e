import {
  type BatchFailure,
  type BatchFormat,
  type BatchState,
  batchLifeDays,
} from '../../../domain/reports/batches.ts';
import { formatCount } from '../../ui/messages/common.ts';

const formats: Record<BatchFormat, string> = { pdf: '1つのPDF（しおり付き）', zip: 'ZIP（1名1ファイル）' };

const states: Record<BatchState, string> = {
  queued: '実行前',
  running: '実行中',
  done: '完了',
  failed: '失敗',
};

const failures: Record<BatchFailure, string> = {
  cancelled: '中止',
  outdated:
    '再受検・再採点や、氏名・重み付けの変更などで、レポートの内容が変わりました。もう一度作成してください。',
  refused:
    '出力期間・出力上限・検査の状態が変わったため、作成できませんでした。検査の設定を確認してください。',
  storageFull: `保存容量の上限を超えたため、作成できませんでした。不要な添付ファイルを削除するか、システム管理者に上限の引き上げを依頼してください。作成済みのファイルの分は、作成から${batchLifeDays}日後に空きます。`,
  error: 'サーバーのエラーで作成できませんでした。もう一度予約し、続く場合は管理者に連絡してください。',
};

export const batches = {
  title: 'PDF一括ダウンロード',
  allTitle: 'PDF一覧',
  formats,
  states,
  failures,
  withdrawn: '取り下げ',
  format: '出力形式',
  about: (count: number) =>
    `受検済みの全員（${formatCount(count)}名）のPDFをまとめて作成します。時間切れで結果のない方は除きます。`,
  aboutAll: '受検済みで結果のある全員のPDFをまとめて作成します。',
  defaults: (names: string[]) => `入るレポートは、${names.join('、')}です。`,
  onlySome: '一部の方の分は、「受検者」で選んで作れます。',
  fileForEach: (count: number) => `ファイルは検査ごとに、${count}件に分かれます。`,
  nothingFor: (test: string) => `「${test}」で出力できるレポートも選んでください。`,
  choose: 'レポートを選んで予約',
  aboutChosen: (count: number) =>
    `対象の${formatCount(count)}名のうち、受検済みで結果のある方のPDFをまとめて作成します。`,
  request: '作成を予約',
  requested: 'PDF一括ダウンロード実行予約しました。',
  partlyRequested: (count: number, refused: number) =>
    `${count}件の検査のうち${count - refused}件は予約しましたが、${refused}件は予約できませんでした。`,
  retry: '残りを予約する',
  includes: (count: number) => `（${formatCount(count)}名）`,
  whereToFind: `この画面を閉じても作成は続きます。できたファイルは、各検査の「ファイル」から${batchLifeDays}日間ダウンロードできます。`,
  waitsForOwn: (count: number) => `先に予約した${count}件が終わると始まります`,
  waitsForWorker: '順番待ちです。ほかのPDFの作成が終わると始まります',
  contents: 'レポート',
  nobodyFinished: '受検済みの方がまだいません',
  nobodyListed: '絞り込みに該当する方がいません',
  outsidePeriod: 'PDFの出力期間外です',
  history: '作成の状況',
  empty: '予約された処理はありません',
  emptyHere:
    '「作成を予約」を押すと、進み具合とダウンロードのボタンがここに表示されます。この画面を離れても、作成は続きます。',
  emptyNext: '検査の「ファイル」で予約すると、ここに状況が表示されます。',
  createdAt: '予約日時・予約者',
  endedAt: '終了日時',
  test: '検査名',
  company: '顧客／パートナー',
  search: '検査名・企業名',
  state: '状況',
  anyState: 'すべて',
  people: '人数',
  progress: (done: number, total: number) => `${formatCount(done)} / ${formatCount(total)}名`,
  cancel: '中止する',
  download: 'ダウンロード',
  file: (megabytes: string, expiresOn: string) => `${megabytes} MB・${expiresOn} まで`,
  expired: '保存期限切れ',
};
