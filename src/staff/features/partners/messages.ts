import { formatCount } from '../../ui/messages/common.ts';

export const partners = {
  list: 'パートナー一覧',
  add: '新規パートナー登録',
  added: 'パートナー登録を行いました',
  addedNext: (address: string) =>
    `ログイン画面のURL（${address}）、ログインID、パスワードを、パートナーの担当者にお伝えください。`,
  setPrices: '請求の単価を設定する',
  edit: 'パートナー情報変更',
  edited: 'データ編集を行いました',
  editedNext: 'ログインIDやパスワードを変更した場合は、パートナーの担当者にお伝えください。',
  ownSaved: '登録に成功しました',
  ownNotSaved: '登録に失敗しました',
  nameFixed: '企業名とログインIDの変更は、システム管理者にご依頼ください。',
  ownersLoginId: '代表のログインID',
  passwordsElsewhere: (name: string) => `代表（${name}）のパスワードは「アカウント管理」で変更できます。`,
  changeOwnPassword: '自分のパスワードを変更する',
  editAsAdmin: '企業名、ログインID、ライセンス、要素名を変更する',
  addAction: 'パートナーを登録',
  customers: '企業一覧',
  stock: 'ライセンス',
  tabs: {
    company: 'パートナー情報',
    contact: '担当者情報',
    licences: 'ライセンス',
    elements: '行動価値用要素名',
  },
  systemName: 'システム名',
  systemNameHint: 'パートナーと顧客の画面に「（システム名） 管理画面」と表示されます。',
  allowsTestRequests: '顧客に検査申込ボタンを表示する',
  allowsTestRequestsHint: '顧客が検査を申し込み、パートナーが承認します。',

  element: (index: number, name: string) => `${index + 1}. ${name}`,
  elementHint: (maxLength: number) =>
    `結果に表示する要素名を、${maxLength}文字以内で変更できます。空欄の要素は標準の名前になります。` +
    '1〜12は、これから登録する検査に反映されます。13と14は、重み付けマスタの項目名です。',
  elementsFixed:
    '新しく登録する検査の結果に、この名前が表示されます。変更は、システム管理者にご依頼ください。',

  licenceSearch: 'ライセンス名で検索',
  licenceHint:
    '購入数を入力します。受検者1名が検査を1つ受けるごとに、1件を使います。あとから追加もできます。',
  licenceEditHint: 'これまでの購入数の合計を入力します。増減した分が、追加または返却として記録されます。',
  holding: (purchased: number, reserved: number) =>
    `購入済み ${formatCount(purchased)}件（うち検査に割り当て済み ${formatCount(reserved)}件）`,
  licenceChange: (change: number) =>
    `${formatCount(Math.abs(change))}件を${change > 0 ? '追加' : '返却'}します`,
  belowReserved: (reserved: number) =>
    `ライセンス数が少なすぎます。検査に割り当て済みの${formatCount(reserved)}件以上で入力してください。`,
  noLicenceMatches: '一致するライセンスはありません。別の言葉で検索してください。',

  firstSteps: {
    title: 'はじめに',
    lead: 'パートナーはまだ登録されていません。次の4つの手順で、受検を始められます。',
    start: '最初のパートナーを登録する',
    steps: [
      { title: 'パートナーを登録', text: '検査を販売する企業と、購入したライセンスの数を登録します。' },
      { title: '顧客を登録', text: 'パートナーの「企業一覧」を開き、検査を利用する企業を登録します。' },
      { title: '検査を登録', text: '顧客の「検査一覧」を開き、受検者数、期間、検査種別を決めます。' },
      { title: '受検者に案内', text: '「ID/QRコード」を開き、受検用のURLとIDを受検者に渡します。' },
    ],
  },
};
