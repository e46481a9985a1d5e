import { common } from '../../ui/messages/common.ts';

const count = (value: number): string => value.toLocaleString('ja-JP');

export const slips = {
  title: 'ID/QRコード',
  url: '共通の受検用URL',
  copy: 'URLをコピー',
  copied: 'URLをコピーしました。',
  copyFailed: 'コピーできませんでした。表示されているURLを選択して、コピーしてください。',

  kind: 'QRコードの種類',
  shared: '全員に共通のURL',
  sharedHint: '受検者は、IDと生年月日を入力します。',
  sharedRefused: 'この検査は個別リンクが必須のため、選べません。',
  linkOnly: (people: number) =>
    `生年月日のない受検者IDが${common.people(people)}分あり、個別リンクでだけログインできます。`,
  personal: '受検者ごとの個別リンク',
  personalHint: '受検者は、生年月日だけを入力します。必ず本人に渡してください。',
  mask: '受検者IDを無効にする',
  maskHint:
    '見本用です。この印刷だけIDを無効な文字に置き換え、個別リンクも載せません。登録済みのIDは変わりません。',
  from: '最初の番号',
  to: '最後の番号',
  applyRange: '範囲を変更',

  print: '印刷',
  size: (people: number, sheets: number) =>
    `${common.people(people)}分、A4用紙${count(sheets)}枚です。点線で切り離して、受検者にお渡しください。`,
  useButton: '案内票は、画面の「印刷」ボタンから印刷してください。',
  closedOut:
    'この検査は締め切られているため、IDやQRコードは印刷できません。検査一覧の「再開する」で、締め切りを取り消せます。',
  ended: '受検期間が終わっています。期間を延長するか、個別の期限を設定するまで、このIDでは受検できません。',
  preparing: '印刷の準備をしています。',
  nobody: 'この範囲に受検者はいません。番号を確認してください。',
  loopbackTitle: 'このURLは、ほかの端末からは開けません',
  loopback:
    'URLがサーバー自身を指しています。受検者に配る前に、システム管理者に公開URLの設定を依頼してください。',
  printAnyway: 'このまま印刷',

  reissue: {
    action: 'IDを再発行',
    title: 'IDの再発行',
    confirm: '再発行する',
    range: (from: number, to: number) => `No. ${from} 〜 No. ${to}`,
    consequences: (testName: string) =>
      `「${testName}」の次の範囲のうち、未受検の方に新しいIDを発行します。受検を始めた方と、名簿の氏名・生年月日は変わりません。`,
    warning:
      '配布済みのIDと個別リンクは使えなくなり、ログイン中の方はログアウトされます。名簿から取り込んだIDも置き換わります。元には戻せません。',
    done: (reissued: number, started: number) =>
      `${common.people(reissued)}のIDを再発行しました。` +
      (started > 0 ? `受検を始めた${common.people(started)}は変更していません。` : ''),
  },

  slip: {
    awaitsLink: '個別リンクは、印刷するときに発行します',
    qrName: '受検用URLのQRコード',
    seat: (number: number) => `No. ${number}`,
    addressee: (name: string) => `${name} 様`,
    period: '受検期間',
    loginId: '受検者ID',
    maskedId: '受検者ID（見本）',
    open: 'QRコードを読み取るか、下のURLを開きます。',
    signIn: '受検者IDと生年月日を入力して、ログインします。',
    signInByLink: '生年月日を入力します。このURLはご本人専用です。',
  },
};
