import { formatCount } from '../../ui/messages/common.ts';

export const customers = {
  list: '顧客一覧',
  add: '新規顧客登録',
  addAction: '顧客を登録',
  confirmAdd: '登録を行います。よろしいですか？',
  added:
    '登録に成功しました。顧客の「検査一覧」で検査を登録するか、顧客が自分で登録できるように登録枠を設定してください。',
  addedWithoutLogo: (cause: string) =>
    `顧客を登録しましたが、ロゴは登録できませんでした。${cause} ロゴは、このページの下で登録できます。`,
  edit: '顧客情報変更',
  edited: '編集に成功しました',
  hidden: '非表示',
  tests: '検査一覧',
  companySection: '企業情報',
  contactSection: '担当者情報',
  contactIsShown: '部署名、担当者の氏名とメールアドレスは、お問い合わせ先として受検画面に表示されます。',
  empty: '顧客はまだ登録されていません',
  emptyNext: '「顧客を登録」から、検査を利用する企業を登録してください。',
  department: '部署名',
  contactPhone2: '担当者電話番号2',

  flagSection: '利用できる機能',
  flags: {
    allowsTrend: { label: '受検者傾向確認', hint: '受検者全体の傾向を確認できます。' },
    allowsRosterUpload: { label: 'CSVアップロード', hint: '受検者の名簿をファイルから取り込めます。' },
    allowsPdf: { label: 'PDF出力', hint: '受検結果のPDFをダウンロードできます。' },
    allowsPdfWeights: { label: 'PDF重みマスタ', hint: 'PDFの出力時に重み付けマスタを選べます。' },
    allowsExcelWeights: { label: 'エクセル重みマスタ', hint: 'Excelの出力時に重み付けマスタを選べます。' },
    allowsFileUpload: { label: 'ファイルアップロード', hint: '顧客からもファイルを添付できます。' },
    usesHttps: {
      label: '受検ページのSSL',
      hint: 'このシステムが https で公開されていれば、受検用URLも https にします。通常は外さないでください。',
    },
  },

  privacySection: '個人情報の取り扱い',
  hasOwnNotice: { label: '独自の文面を使う', hint: '受検者は、受検の前にこの文面を読んで同意します。' },
  defaultNotice: (notice: string) => `標準の文面：${notice}`,
  readersFollow:
    'どちらの文面にも、記録される内容と、結果を閲覧できる企業（この顧客、販売元のパートナー、検査の発行元）の名前が続けて表示されます。',
  privacyNotice: {
    label: '個人情報の取り扱いの文面',
    hint: '10,000文字まで入力できます。独自の文面に同意した受検者の回答は、研究用のデータに含まれません。',
  },

  visibilitySection: '表示設定',
  isVisible: {
    label: 'この顧客を表示する',
    hint: '外すと非表示になり、顧客はログインできなくなります。データは残ります。検査があれば、先にすべて非表示にします。',
  },

  deletion: {
    open: '削除',
    title: '顧客の削除',
    consequences: (name: string) =>
      `「${name}」を削除します。この顧客のアカウント、添付ファイル、ロゴもすべて削除され、元に戻せません。操作の記録には、企業名と担当者の氏名が残ります。`,
    confirm: '削除する',
    done: (name: string) => `「${name}」の削除を行いました。`,
    refusedTitle: 'この顧客は削除できません',
    refused: (name: string, testCount: number) =>
      `「${name}」には検査が${formatCount(testCount)}件あり、ライセンスの記録と受検結果を残す必要があります。` +
      '利用を止めるには、すべての検査を非表示にしてから、「更新」で顧客を非表示にしてください。',
    openTests: '検査一覧を開く',
  },
};
