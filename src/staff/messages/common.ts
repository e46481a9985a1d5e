import { formatDateTime } from '../../domain/time/tokyo.ts';

export function formatCount(count: number): string {
  return count.toLocaleString('ja-JP');
}

export const common = {
  search: '検索',
  badFilterDate: '正しい日付を入力してください。（例：2026/12/01）',
  actions: '機能',
  back: '戻る',
  backToList: '一覧に戻る',
  cancel: 'キャンセル',
  close: '閉じる',
  confirmTitle: '確認',
  copy: 'コピー',
  copied: 'コピーしました。',
  copyFailed: 'コピーできませんでした。文字を選択してコピーしてください。',
  done: '完了',
  next: '次へ',
  register: '登録',
  retry: '再試行',
  yes: 'はい',

  blank: '—',
  loading: '読み込んでいます',
  networkFailure: 'サーバーに接続できませんでした。ネットワークの接続を確認して、もう一度お試しください。',
  doneEarlier:
    '応答が届かなかった前回の操作は、完了していました。今回の内容は実行していません。さらに実行する場合だけ、もう一度押してください。',
  fileChanged:
    'ファイルが、選択した後に変更または移動されたため、読み込めません。ファイルをもう一度選択してください。',
  sample: '見本',

  required: '必須',
  optional: '任意',
  showTyped: '入力した文字の表示を切り替える',
  dateTimeHint: '日本時間で入力します。（例：2026/12/01 09:00）',
  issuesLeft: (count: number) => `未入力または誤りのある項目が${count}件あります。`,
  issueBadge: (count: number) => `（残り${count}件）`,
  tabsLeft: (tabs: string[]) => `「${tabs.join('」「')}」に、未入力または誤りのある項目があります。`,

  unsaved: {
    title: '保存していない入力',
    leaving: { question: 'このページを離れると、入力した内容は失われます。', confirm: '破棄して移動する' },
    closing: { question: '閉じると、入力した内容は失われます。', confirm: '破棄して閉じる' },
    stay: '入力を続ける',
  },
  shownOnce: {
    title: '一度だけ表示される内容',
    leaving: { question: 'このページを離れると、この内容は二度と表示できません。', confirm: '移動する' },
    closing: { question: '閉じると、この内容は二度と表示できません。', confirm: '控えたので閉じる' },
    stay: '表示に戻る',
  },

  people: (count: number) => `${formatCount(count)}名`,
  period: (period: { startsAt: string; endsAt: string }) =>
    `${formatDateTime(period.startsAt)} 〜 ${formatDateTime(period.endsAt)}`,
  instrument: ({ code, name }: { code: string; name: string }) =>
    name.includes(code) ? name : `${name}（${code}）`,

  counted: (title: string, count: number) => `${title}（${formatCount(count)}件）`,
  issue: { row: '行', column: '列', message: '内容' },
  paging: {
    range: (from: number, to: number, total: number) =>
      `全${formatCount(total)}件中 ${formatCount(from)}〜${formatCount(to)}件`,
    page: (page: number) => `${page}ページ目`,
    first: '最初のページ',
    previous: '前のページ',
    next: '次のページ',
    last: '最後のページ',
    pastTheEnd: 'このページに表示するデータはありません',
    toFirst: '最初のページに戻る',
  },
};

export const counts = {
  purchased: '購入ライセンス数',
  sellable: '販売可能数',
  reserved: '受検者数',
  finished: '処理数',
  remaining: '残数',
};
