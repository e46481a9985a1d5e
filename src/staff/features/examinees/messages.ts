import type { RenameReason, Tie } from '../../../domain/examinees/editing.ts';
import { common, formatCount } from '../../ui/messages/common.ts';

export const examinees = {
  list: '受検者一覧',
  number: '番号',
  loginId: '受検者ID',
  name: '氏名',
  kana: 'ふりがな',
  birthDate: '生年月日',
  age: (years: number) => `${years}歳`,
  ageAtTest: '受検時の年齢',
  ageAndGender: '年齢・性別',
  gender: '性別',
  status: 'ステータス',
  verdict: '合否',
  memo1: 'メモ1',
  memo2: 'メモ2',
  all: 'すべて',
  mismatch: (typedName: string) => `本人の入力：${typedName}`,
  survey: 'アンケートの回答',
  surveySkipped: 'すべての質問が未回答のまま送信されました。',
  nobodyYet: '検査を登録すると、その受検者をここで探せます。',
  noMatch: '該当する受検者はいません',

  search: {
    title: '受検者検索',
    name: '氏名・ふりがな',
    testName: '検査名',
    customer: '顧客名',
    partner: 'パートナー名',
    testedAt: '受検日時',
    hasMore: (count: number) =>
      `該当する受検者が多いため、そのうち${common.people(count)}だけを表示し、並べ替えます。条件を追加して絞り込んでください。`,
  },
  accessLog: '閲覧履歴',
};

const { people } = common;

export const examineeList = {
  views: { label: '一覧の表示', progress: '進捗', results: '結果' },
  rosterMenu: '名簿・ID',
  roster: 'CSVアップロード',
  slips: 'ID/QRコード',
  outputMenu: '出力',
  search: '氏名・ID・メール',
  from: '受検日（から）',
  to: '受検日（まで）',
  undated:
    '未受検の方は日付がないため、受検日で絞り込んでも表示します。除くには、ステータスを選んでください。',
  noMatchNext: '検索語、ステータス、合否、受検日の範囲を見直してください。',

  measure: ({ code, label }: { code: string; label: string }) => `${code} ${label}`,
  level: (span: string) => `レベル${span}`,
  error: (error: string) => `誤差 ${error}`,
  raw: (raw: number) => `素点 ${Number(raw.toFixed(2))}`,
  memos: 'メモ',
  rowName: (number: number, name: string | null) => `${number}番${name ? ` ${name}` : ''}`,
  edit: '編集',

  outdated: '受検状況が変わりました。',
  refresh: '一覧を更新',

  select: '選択',
  selectPage: 'このページの全員を選択',
  selectOne: (rowName: string) => `${rowName}を選択`,
  selectMatching: (total: number) => `該当する${people(total)}をすべて選択`,
  selection: '選択した受検者の操作',
  selected: (count: number) => `${people(count)}を選択中`,
  clearSelection: '選択を解除',

  changeVerdict: '合否を変更',
  changeMemo: 'メモを変更',
  changeField: '項目を変更',
  enter: 'メモ・項目',
  whichField: '変更する項目',
  fieldHint: '選択した全員の値を上書きします。空欄にすると値を消去します。',
  noFields: '応募職種などの項目が、まだ設定されていません。',
  toFields: '項目を設定する',
  mail: 'メールを送る',
  pdfs: 'PDFを作成',
  listedPdfs: '絞り込んだ方のPDFを作成',
  groupReport: '集団レポート',
  oneTestOnly: '1つの検査の方だけを選んでください',
  partlyChanged: '一部の検査だけを変更しました',
  notChanged: '変更できませんでした',
  outcomes: {
    changed: (test: string, count: number) => `「${test}」の${people(count)}：変更しました。`,
    refused: (test: string, count: number) => `「${test}」の${people(count)}：変更していません。`,
    unknown: (test: string, count: number) => `「${test}」の${people(count)}：変更できたかを確認できません。`,
  },
  changeRest: '残りの方を変更',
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

export const neighbours = {
  label: '一覧の前後の方',
  previous: '前の方',
  next: '次の方',
  place: (place: number, total: number) => `${formatCount(place)} / ${formatCount(total)}`,
};

const tieLabels: Record<Tie, string> = {
  result: '受検の記録',
  profile: '本人の入力と同意',
  email: 'メールアドレス',
  link: '個別リンク',
  slip: '配布済みのID',
  interview: '面接の予定や評価',
};

const renameReasons: Record<RenameReason, string> = {
  samePerson: '同じ方の氏名を訂正する',
  otherPerson: '別の方に置き換える',
};

const firstNameReasons: Record<RenameReason, string> = {
  samePerson: 'このIDを渡した方の氏名を登録する',
  otherPerson: '別の方に割り当てる',
};

export const examineeEdit = {
  title: '受検者の編集',
  seat: (number: number) => `${number}番の受検者`,
  save: '更新',
  saved: 'データを更新しました。',
  replaced: '別の方に置き換えて、受検者IDを新しくしました。以前の方のIDと個別リンクは使えません。',
  nameHint: '姓と名の間に空白を入れます。（例：架空 花子）',
  loginIdHint: '半角英数字3〜8文字。大文字と小文字を区別します。',
  birthDateHint: '受検者のログインに使います。（例：2004/04/02）',
  linkOnlyHint: '名簿や手入力のIDで生年月日が空欄の方は、個別リンクでだけログインできます。',
  idChanges: (loginId: string) =>
    `今のID「${loginId}」は使えなくなります。新しいIDをご本人にお知らせください。`,
  addressMoves:
    '以前のアドレスに届いた個別リンクと、自動で発行したIDは使えなくなります。更新の後、案内を送り直してください。',
  email: 'メールアドレス',
  memoHint: '閲覧者のアカウントには表示されません。',

  add: '受検者を追加',
  addLead:
    '空いている受検枠に1名を登録し、新しいIDと個別リンクを発行します。メールは送信しません。すでにIDを渡してある方は、追加ではなく、一覧のそのIDの行を編集してください。',
  testOver: '終了した検査です',
  voidHandedOut: '印刷や出力が済んだIDと個別リンクを無効にして、追加する',
  voided: (loginId: string) =>
    `この受検枠の以前のID「${loginId}」は、使えなくなりました。どなたかに伝えていた場合は、その方も追加して、新しいIDをお知らせください。`,
  addSeats: '受検者数を増やす',
  addSubmit: '追加',
  added: '受検者を追加しました',
  link: '個別リンク（必ず本人に渡してください）',

  renameTitle: '氏名の変更の確認',
  renameWarning: (ties: Tie[]) =>
    `この受検者には${ties.map((tie) => tieLabels[tie]).join('・')}があります。同じ方であれば、そのまま入力した氏名に引き継がれます。`,
  renameReason: '氏名を変更する理由',
  renameReasons,
  firstNameReasons,
  replaceHint:
    '別の方にすると、以前の方のID・個別リンク・ログインは無効になり、以前の方の情報はこの画面から消えます。',
  newIdHint: '空欄にすると、新しいIDを発行します。',
  chooseReason: '氏名を変更する理由を選択してください。',
};
