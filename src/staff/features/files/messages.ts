export const files = {
  attachments: 'ファイル添付',
  downloads: 'ダウンロード',
  list: 'ファイル一覧',

  sendTo: (company: string) => `${company} にファイルを送る`,
  file: 'ファイル',
  fileHint: (limit: string) => `${limit}までのファイルを1つ選択します。形式は問いません。`,
  send: 'ファイルを送る',
  listOf: (name: string) => `${name}のファイル`,
  upload: 'アップロード',
  uploaded: '登録を行いました。',

  createdAt: '登録日時',
  name: 'ファイル名',
  sender: '送信元',
  admin: 'システム管理者',
  size: 'サイズ',
  status: 'ステータス',
  unopened: '未開封',
  opened: '開封済み',
  statusNote: '受け取った側がダウンロードすると「開封済み」になります。',
  empty: 'ファイルはまだありません',
  emptyForSender: '「ファイルを送る」からアップロードしたファイルが、ここに表示されます。',
  emptyForRecipient: 'ファイルが届くと、ここからダウンロードできます。',

  delete: '削除',
  deleteNamed: (name: string) => `${name} を削除`,
  deleteTitle: 'ファイルの削除',
  deleteQuestion: (name: string) =>
    `「${name}」を削除します。相手もダウンロードできなくなり、元に戻すことはできません。`,
  deleted: '削除を行いました。',
};

export const logos = {
  pdfTitle: 'PDFロゴ登録',
  pdfUse: 'すべての顧客のPDFレポートの右上に印刷されます。',
  examTitle: '受検画面のロゴ',
  examUse: 'この顧客のすべての受検画面の上部に表示されます。画像を選ぶと、すぐに登録されます。',

  current: '現在のロゴ',
  none: 'ロゴは未登録です',
  image: 'ロゴ画像',
  imageHint: (limit: string) =>
    `JPEGまたはPNG、${limit}まで。横240×縦80ピクセルの枠に収まるよう自動で調整し、透明な部分は白になります。`,

  remove: 'ロゴを削除',
  removeTitle: 'ロゴの削除',
  removeQuestion: '現在のロゴを削除します。もう一度使うには、画像をアップロードし直す必要があります。',
};
