import { formatCount } from '../../ui/messages/common.ts';

export const exportTexts = {
  downloadCsv: 'CSVダウンロード',
  downloadListedCsv: '絞り込んだ方のCSVダウンロード',
  downloadExcel: 'Excelダウンロード',
  csvOptions: 'CSVの形式を選ぶ',
  download: 'ダウンロード',

  layout: '内容',
  layouts: { results: '検査結果（回答と得点）', examinees: '受検者一覧（名簿として取り込めます）' },
  scope: '対象',
  listed: '一覧で絞り込んでいる方のみ',
  scopes: { all: '全受検者', finished: '受検済みのみ' },
  encoding: '文字コード',
  encodings: { utf8: 'UTF-8（通常はこちら）', cp932: 'Shift_JIS（CP932）' },

  lackingTitle: 'Shift_JISにない文字があります',
  lackingAt: (character: string, number: number | null, column: string) =>
    `「${character}」 ${number === null ? '' : `番号${number}の`}${column}`,
  lackingMore: (count: number) => `ほか${formatCount(count)}種類`,
  lackingNext:
    'これらの文字は「〓」になります。そのファイルを名簿として取り込むと、「〓」を含む氏名はエラーになり、メモは「〓」のまま登録されます。UTF-8を選ぶと、そのまま出力できます。',
  downloadReplaced: '〓に置き換えてダウンロード',

  certificate: '証明書',
  notFinished: '完了後に出力',
  outsidePeriod: '出力期間外',
};

/** Describes each of a test's files, by the label of its button. */
const files: Record<string, { name: string; about: string }> = {
  [exportTexts.downloadCsv]: {
    name: '検査結果のCSV',
    about: '全受検者の回答と得点です。ほかのシステムへの取り込みに使います。',
  },
  [exportTexts.downloadExcel]: {
    name: '検査結果のExcel',
    about: 'レベル、得点、回答の順に並べた表です。そのまま並べ替えや絞り込みができます。',
  },
  [exportTexts.csvOptions]: {
    name: '名簿やShift_JISのCSV',
    about: '内容、対象、文字コードを選べます。受検者一覧は、名簿として取り込み直せます。',
  },
};

export const exportsPage = {
  title: '結果の出力',
  files,
  note: '一部の方だけを出力するには、「受検者」タブで絞り込んでから出力してください。ダウンロードは記録されます。',
};
