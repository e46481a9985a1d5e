import { minGroupSize } from '../../../domain/statistics/limits.ts';
import { common, formatCount } from '../../ui/messages/common.ts';

const { people } = common;
const quoted = (names: string[]): string => names.map((name) => `「${name}」`).join('');
const quotedFew = (names: string[]): string => quoted(names.slice(0, 3)) + (names.length > 3 ? 'など' : '');

export const screening = {
  title: '候補者',
  table: '候補者の結果',
  search: '氏名・ID',
  noTests: '検査がまだありません',
  noTestsNext: '検査を登録すると、その受検者の結果をここでまとめて比べられます。',
  noMatchNext: '絞り込みの条件か検索語を見直してください。',

  margin: (margin: number, isAssumed: boolean) => `誤差 ±${margin.toFixed(1)}${isAssumed ? '（仮定）' : ''}`,
  assumedError: '誤差は仮定',
  raw: '素点',
  unlike: '基準が混在',
  bestJob: '表示中の職種で、誤差を超えて最も高い',
  bestJobLegend: '★は、適合度が50以上で、表示中のほかの職種より誤差を超えて高い職種です。',
  noJobs: '職種ごとに重視する点を決めると、適合度の列が加わります。',
  addJob: '職種プロファイルを登録',

  outputOfFiltered: '該当する全員・表示中の列',
  pdfsOfFiltered: '該当する全員の報告書',
  outputOfChosen: '選択した方・表示中の列',
};

export const testPicker = {
  open: (names: string[]) => `検査：${names.length === 1 ? names[0] : `${formatCount(names.length)}件`}`,
  title: '対象の検査',
  field: '1つの表にまとめる検査',
  apply: '表示する',
  about: (test: { startsAt: string; endsAt: string; finishedCount: number }, codes: string[]) =>
    `${codes.join('・')}　受検済み ${people(test.finishedCount)}　${common.period(test)}`,
  hint: (limit: number) => `1件から${limit}件まで選べます。`,
  gone: (count: number) =>
    `指定された検査のうち${formatCount(count)}件は、削除されたか閲覧できないため、含めていません。`,
  allGone: '指定された検査は、削除されたか閲覧できません',
  allGoneNext: '「検査」から、対象の検査を選び直してください。',
};

export const columnChooser = {
  presets: '表示する列',
  standard: '標準',
  jobs: '職種別',
  choose: '列を選ぶ',
  reset: '標準の列に戻す',
  wholeGroup: (group: string) => `${group}をすべて表示`,
  limit: (limit: number) => `列は${limit}個までです。それより後の列は表示しません。`,
};

export const filters = {
  add: '絞り込み',
  list: '絞り込みの条件',
  remove: (label: string) => `${label}の条件を外す`,
  contains: '含む文字',
  bounds: { number: { gte: '以上', lte: '以下' }, date: { gte: 'この日から', lte: 'この日まで' } },
  range: (min: number, max: number) => `${min}から${max}までの値です。`,
  dateHint: '例：2026/12/01',
  blankOnly: '値のない方だけ',
  badNumber: '数値で入力してください。（例：52.5）',
  reversed: '範囲の始まりが、終わりを超えています。',
  unusable: '使えない条件があります',
  unknownColumn: '対象の検査にない列か、削除された項目や職種を指す条件があります。',
  dropToShow: '使えない条件を外すと、表を表示します。',
  unreadable: 'アドレスにある絞り込みの条件を読み取れません。リンクが途中で切れていないかをご確認ください。',
  dropUnusable: '使えない条件を外す',
};

export const unlikeScores = {
  title: (labels: string[]) => `${quotedFew(labels)}は、検査によって基準が異なります`,
  shown: '同じ点数でも、意味が同じとは限りません。',
  blocked: 'このままでは、絞り込み、並べ替え、合格ラインに使えません。',
  pooled: '違いを承知のうえで、まとめて扱っています。',
  details: '基準の内訳',
  narrow: 'この基準の検査に絞る',
  pool: '違いを承知でまとめる',
  unsort: '並べ替えをやめる',
  unpool: 'まとめるのをやめる',
};

export const savedViews = {
  menu: 'ビュー',
  current: (name: string, isChanged: boolean) => `ビュー：${name}${isChanged ? '（変更あり）' : ''}`,
  saved: '保存したビュー',
  create: 'この表をビューとして保存',
  name: 'ビュー名',
  about: '対象の検査、絞り込み、並び順、列を保存します。閲覧者以外の同僚も開けます。',
  save: '保存',
  created: (name: string) => `ビュー「${name}」を保存しました。`,
  update: '上書き保存',
  updateAbout: (name: string) =>
    `ビュー「${name}」を、今の表の内容で置き換えます。同僚が開くビューも変わります。`,
  unchanged: '変更はありません',
  rename: '名前を変更',
  renamed: 'ビューの名前を変更しました。',
  delete: 'ビューを削除',
  deleteAbout: (name: string) =>
    `ビュー「${name}」を削除します。同僚も開けなくなります。受検者のデータは変わりません。`,
  confirmDelete: '削除',
  deleted: 'ビューを削除しました。',
};

export const cutoff = {
  open: '合格ラインを検討',
  title: '合格ライン',
  back: '表に戻る',
  measure: '使う得点',
  line: 'この点以上',
  slider: '合格ラインを動かす',
  badLine: (min: number, max: number) => `${min}から${max}までの数値を、小数第1位までで入力してください。`,
  ignoresSearch: (word: string) => `検索語「${word}」は、合格ラインの対象を絞りません。`,
  chart: '得点の分布と合格ラインの図。人数は、図の横にあります。',
  chartTop: (count: number) => people(count),
  nobodyScored: 'この得点がある方はいません',
  nobodyScoredNext: '絞り込みの条件か、使う得点を見直してください。',

  above: 'ライン以上',
  below: 'ライン未満',
  looks: {
    nearAbove: 'ライン以上で誤差の範囲内',
    nearBelow: 'ライン未満で誤差の範囲内',
    flagged: 'ライン以上で回答に確認したい点あり',
    unscored: '得点なし（判定しません）',
  },
  band: (margin: number, source: 'measured' | 'assumed' | 'estimated') =>
    `誤差 ±${margin.toFixed(1)}${{ measured: '', assumed: '（仮定）', estimated: '（問題数からの推定）' }[source]}`,
  bandNote: 'の範囲の方は、受け直せばラインの反対側になることが十分にあります。',
  noBand: 'この得点の誤差は分かっていません。ラインに近い方の差は、偶然かもしれません。',

  groups: 'グループ別の通過率',
  by: '比べる項目',
  group: 'グループ',
  size: '人数',
  passCount: '通過',
  rate: '通過率',
  ratio: '最も高いグループとの比',
  withheld: `${minGroupSize}名未満のため非表示`,
  underFourFifths: '5分の4未満',
  mayBeChance: '偶然の可能性あり',
  gapTitle: '通過率に差があります',
  gap: (labels: string[]) =>
    `${quotedFew(labels)}の通過率が、最も高いグループの5分の4を下回っています。このラインが仕事に必要かを見直してください。`,
  chanceGap: (labels: string[]) =>
    `${quotedFew(labels)}の通過率は、最も高いグループの5分の4未満ですが、この人数では偶然の可能性もあります。`,
  noGap: '比べられるどのグループの通過率も、最も高いグループの5分の4以上です。',
  notCompared: `${minGroupSize}名以上のグループが2つないか、通過する方がいないため、比べられません。`,
  countsOtherLines: 'ほかの得点の条件で外れた方も、通過しない方として数えています。',
  groupsNote: '5分の4は米国の選考指針に由来する目安で、適法であることや公平であることを保証しません。',

  proceed: 'このラインで判定する',
  nobodyUndecided: '合否が未指定の方がいません',
  confirmTitle: '判定の確認',
  criteria: '対象と基準',
  tests: (names: string[]) => `検査：${names.join('、')}`,
  action: '変更する合否',
  actions: (above: number, below: number) => ({
    pass: `ライン以上の${people(above)}を合格にする`,
    fail: `ライン未満の${people(below)}を不合格にする`,
    both: `${people(above)}を合格に、${people(below)}を不合格にする`,
  }),
  nobodyThere: 'この選択では、変更する方がいません。',
  kept: (count: number) => `合否を設定済みの${people(count)}は変更しません。`,
  nearLine: (count: number) => `ラインから誤差の範囲内の方が${people(count)}います。`,
  flaggedAbove: (count: number) => `ライン以上に、回答に確認したい点がある方が${people(count)}います。`,
  note: '判断の理由',
  noteHint: '基準とともに「選考の記録」に残り、そこから取り消せます。個人の氏名は書かないでください。',
  confirm: '判定を確定',
  refreshing: '最新の人数を確認しています。',
  outdated: '上の人数は、最新のものに更新されます。',
  decided: ({ passCount, failCount }: { passCount: number; failCount: number }) =>
    `${[passCount > 0 && `${people(passCount)}を合格に`, failCount > 0 && `${people(failCount)}を不合格に`]
      .filter(Boolean)
      .join('、')}しました。「選考の記録」から取り消せます。`,
};

export const decisions = {
  title: '選考の記録',
  counts: ({ passCount, failCount }: { passCount: number; failCount: number }) =>
    [passCount > 0 && `合格 ${people(passCount)}`, failCount > 0 && `不合格 ${people(failCount)}`]
      .filter(Boolean)
      .join('・'),
  decided: '判定',
  tests: '検査',
  criteria: '基準',
  note: '理由',
  undoing: '取り消し',
  standing: '有効',
  changedSince: (count: number) => `うち${people(count)}は、その後に変更`,
  undone: '取り消し済み',
  none: '合格ラインによる判定は、まだありません',
  noneNext: '候補者の表の「合格ラインを検討」から判定すると、その基準がここに残ります。',
  toCandidates: '候補者を開く',
  undo: '取り消す',
  undoTitle: '判定の取り消し',
  undoAbout: (at: string, count: number) =>
    `${at} の判定を取り消します。この判定のままの${people(count)}の合否を、未指定に戻します。その後に合否を変更した方と、送信済みのメールは変わりません。`,
  confirmUndo: '判定を取り消す',
  wasUndone: '判定を取り消しました。',
};
