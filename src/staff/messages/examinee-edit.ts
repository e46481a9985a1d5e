import type { RenameReason, Tie } from '../../domain/examinees/editing.ts';

const tieLabels: Record<Tie, string> = {
  result: '受検の記録',
  profile: '本人の入力と同意',
  email: 'メールアドレス',
  link: '個別リンク',
  slip: '配布済みのID',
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
