import type { Audience, NewsItem } from '../../../contract/news.ts';

export const news = {
  title: 'お知らせ',
  withCount: (count: number) => (count > 1 ? `お知らせ ${count}件` : 'お知らせ'),
  older: '以前のお知らせ',
  newer: '新しいお知らせ',

  table: 'お知らせの一覧',
  empty: 'お知らせはまだありません',
  emptyNext: '作成したお知らせは、パートナーや顧客がログインした直後の画面に表示されます。',
  write: 'お知らせを作成',
  editTitle: 'お知らせの編集',
  edit: '編集',
  save: '保存',
  saved: 'お知らせを保存しました。',
  remove: '削除',
  removeTitle: 'お知らせの削除',
  removeWarning: (title: string) =>
    `「${title}」を削除します。掲載中の場合はすぐに表示されなくなり、元に戻せません。`,
  removed: 'お知らせを削除しました。',

  headline: 'タイトル',
  body: '本文',
  bodyHint: '1,000文字まで。入力した文字と改行がそのまま表示されます。',
  audience: '掲載先',
  audiences: {
    everyone: 'パートナーと顧客',
    partners: 'パートナー',
    customers: '顧客',
  } satisfies Record<Audience, string>,
  startsAt: '掲載開始日時',
  startsAtHint: '未来の日時にすると予約、空欄にすると下書きになります。（例：2026/12/01 09:00）',
  endsAt: '掲載終了日時',
  endsAtHint: '空欄にすると掲載を続けます。（例：2026/12/31 23:59）',
  state: '状態',
  states: {
    draft: '下書き',
    scheduled: '予約中',
    published: '掲載中',
    ended: '掲載終了',
  } satisfies Record<NewsItem['state'], string>,
};
