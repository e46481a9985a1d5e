import type { PlainSort } from '../../domain/examinees/sorts.ts';
import { common } from './common.ts';

const { people } = common;

const plainSorts: Record<PlainSort, string> = { number: '番号', kana: 'ふりがな', testedAt: '受検日時' };

export const examineeList = {
  tools: { inviting: '名簿と案内', results: '結果の出力', others: 'そのほか' },
  editTest: '期間や人数を変更',
  roster: 'CSVアップロード',
  slips: 'ID/QRコード',
  search: '氏名・ID・メール',
  from: '完了日（から）',
  to: '完了日（まで）',
  noMatchNext: '検索語、ステータス、合否、完了日の範囲を見直してください。',

  sort: '並び順',
  plainSorts,
  order: '向き',
  plainOrders: { asc: '昇順', desc: '降順' },
  measureOrders: { desc: '高い順', asc: '低い順' },
  measure: ({ code, label }: { code: string; label: string }) => `${code} ${label}`,
  level: (span: string) => `レベル${span}`,
  error: (error: string) => `誤差 ${error}`,
  raw: (raw: number) => `素点 ${Number(raw.toFixed(2))}`,
  memos: 'メモ',
  edit: '編集',

  outdated: '受検状況が変わりました。',
  refresh: '一覧を更新',

  select: '選択',
  selectPage: 'このページの全員を選択',
  selectOne: (number: number, name: string | null) => `${number}番${name ? ` ${name}` : ''}を選択`,
  selectMatching: (total: number) => `該当する${people(total)}をすべて選択`,
  selection: '選択した受検者の操作',
  selected: (count: number) => `${people(count)}を選択中`,
  clearSelection: '選択を解除',

  changeVerdict: '合否を変更',
  changeMemo: 'メモを変更',
  change: (count: number) => `${people(count)}を変更`,
  changed: (count: number) => `${people(count)}のデータを更新しました。`,
  choose: '選択してください',
  chooseVerdict: '合否を選択してください。',
  unfinished: (count: number) => `受検が終わっていない方が${people(count)}います。`,
  decided: (count: number) => `合否を設定済みの${people(count)}も上書きします。`,
  flagged: (count: number) => `回答に確認したい点がある方が${people(count)}います`,
  flaggedNext: '得点が本人の傾向を表していないことがあります。検査の結果だけで合否を決めないでください。',
  flaggedList: '回答に確認したい点がある方',
  flaggedMore: (count: number) => `ほか${people(count)}`,
  noneFlagged: '回答に確認したい点がある方はいません。',
  whichMemo: '変更するメモ',
  memoText: '内容',
  memoHint: '選択した全員のメモを、この内容で上書きします。空欄にするとメモを消去します。',
};
