import { type PartStatus, seatStatusLabels } from '../../../domain/examinees/status.ts';
import { formatSize } from '../../../domain/files/size.ts';
import type { DeliveryState, MailKind } from '../../../domain/invitations/kinds.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';

export function formatCount(count: number): string {
  return count.toLocaleString('ja-JP');
}

export const common = {
  search: '検索',
  badFilterDate: '正しい日付を入力してください。（例：2026/12/01）',
  actions: '機能',
  moreActions: (subject: string) => `その他の操作（${subject}）`,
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
  customised: '設定あり',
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

export const filterBar = {
  any: 'すべて',
  year: '年',
  month: '月',
  day: '日',
  from: '開始日',
  to: '終了日',
  more: (setCount: number) => (setCount > 0 ? `絞り込み（${setCount}）` : '絞り込み'),
  reset: '条件をリセット',
  noMatchNext: '条件を減らすか、「条件をリセット」を押してください。',
  badYear: '年は西暦4桁で入力してください。（例：2026）',
  badDate: (label: string) => `${label}：${common.badFilterDate}`,
};

export const fileField = {
  choose: 'ファイルを選択',
  orDrop: 'または、ここにドロップ',
  chosen: ({ name, size }: File) => `${name}（${formatSize(size)}）`,
};

/** Formats a number to fixed decimals. A missing one is a dash, and −0 is shown as 0. */
export function figure(value: number | null | undefined, digits: number): string {
  if (value === null || value === undefined) return common.blank;
  return (Number(value.toFixed(digits)) + 0).toFixed(digits);
}

export function signed(value: number | null | undefined, digits: number): string {
  const text = figure(value, digits);
  return Number(text) > 0 ? `+${text}` : text;
}

export const percent = (share: number): string => `${figure(100 * share, 1)}%`;

export const between = (low: string, high: string): string => `${low} 〜 ${high}`;

export const statusLabels: Record<PartStatus, string> = {
  ...seatStatusLabels,
  timedOut: '時間切れ',
};

export const mailKindLabels: Record<MailKind, string> = {
  invitation: '案内',
  reminder: 'リマインド',
  completion: '完了通知',
};

export const deliveryLabels: Record<DeliveryState, string> = {
  noAddress: 'アドレスなし',
  uninvited: '未案内',
  queued: '送信待ち',
  sent: '送信済み',
  refused: '宛先が拒否',
  failed: '送信失敗',
  outbox: '未送信',
};

export const credentials = {
  loginIdTaken: 'ログインIDが重複しています。',
  passwordHint: '半角英数字8〜15文字で、英大文字・英小文字・数字を1文字以上ずつ含めてください。',
  passphraseHint: '16〜128文字のパスフレーズなら、文字の種類は自由です。',
};
