type Owner = { name: string; loginId: string };

export const companies = {
  name: '企業名',
  nameHint: '例：株式会社みほん商事',
  edit: '企業情報変更',
  update: '更新',
  submitEdit: '編集',
  attach: '添付',
  search: '企業名で検索',
  noMatches: '一致する企業はありません',
  noMatchesNext: '別の言葉で検索するか、検索欄を空にしてください。',

  loginId: 'ログインID',
  loginIdHint: '4文字以上8文字以下で入力してください。半角の英字と数字が使えます。',
  password: 'パスワード',
  passwordOf: ({ name, loginId }: Owner) => `代表アカウント（${name}、${loginId}）のパスワードです。`,
  keepPassword: '変更しない場合は、空欄のままにします。',

  postcode: '郵便番号',
  postcodeHint: '入力すると、都道府県と住所が入ります。（例：100-0001）',
  postcodeParts: ['郵便番号（前3桁）', '郵便番号（後4桁）'],
  placeFilled: '郵便番号から住所を入力しました。番地を続けて入力してください。',
  placeUnknown: 'この郵便番号の住所は見つかりませんでした。都道府県と住所を直接入力してください。',
  lookupFailed: '住所を検索できませんでした。都道府県と住所を直接入力してください。',
  choosePlace: '住所の候補が複数あります。選択してください。',
  prefecture: '都道府県',
  prefectureHint: '郵便番号から入らない場合は、選択してください。',
  noPrefecture: '未選択',
  address1: '住所',
  address1Hint: '市区町村から番地までを入力します。',
  address2: '建物名',
  phone: '電話番号',
  fax: 'FAX番号',

  contactName: '担当者氏名',
  ownerFollows: ({ name }: Owner) =>
    `代表アカウント（${name}）の氏名やメールアドレスが担当者と同じ場合は、一緒に変わります。交代のときは、代表のパスワードも変更してください。`,
  contactEmail: '担当者メールアドレス',
  contactEmailHint: '例：tanto@example.co.jp',
  contactPhone: '担当者電話番号',
  secondContactName: '副担当者氏名',
  secondContactEmail: '副担当者メールアドレス',
};
