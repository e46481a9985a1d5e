import type { InstrumentVersion } from '../../../contract/publishing.ts';
import { packMegabytes, pictureMegabytes } from '../../../domain/instruments/versions.ts';

const edition = (version: number): string => `第${version}版`;
const named = ({ name, version }: InstrumentVersion): string => `「${name}」${edition(version)}`;

export const instruments = {
  title: '検査パック',
  uploadTitle: '検査パックの登録',
  edition,

  name: '検査名',
  code: 'コード',
  version: '版',
  kind: '形式',
  state: '状態',
  source: '登録元',
  questionCount: '設問数',
  testCount: '使用中の検査',
  createdAt: '登録日時',
  minutes: '所要時間',
  inMinutes: (minutes: number) => `約${minutes}分`,
  scoring: '採点方法',
  pointsKey: '独自の配点表',
  ownScoring: { leastSquares: '要素間の優先度', mean: '回答の平均', points: '正答数' },
  provenance: '作成の経緯',
  states: { draft: '下書き', offered: '提供中', retired: '提供終了', superseded: '旧版' },
  sources: { shipped: '同梱', folder: 'フォルダー', uploaded: 'アップロード' },
  stateNotes: {
    draft: 'まだ公開していません。設問とレポートを確認してから、公開してください。',
    retired: 'この検査は、新しく販売・登録できません。登録済みの検査は、これまでどおり受検できます。',
    superseded: 'より新しい版があります。この版で登録済みの検査は、この版のまま受検・採点されます。',
  },

  templates: '1. ひな形を入手する',
  templatesHint:
    '記入例の入ったひな形です。書き方は「説明」シートにあります。公開済みの検査を改訂するときは、その版の画面からダウンロードしてください。',
  template: (kind: string) => `${kind}のひな形`,
  upload: '2. ファイルを登録する',
  file: '検査パックのファイル',
  fileHint: `Excel ブック（.xlsx）か JSON で、${packMegabytes} MB までです。同じコードの下書きは置き換わります。`,
  check: '確認して下書きにする',
  checkHint: '公開は、次の画面で内容を確認してから行います。',
  uploaded: '下書きとして登録しました。',
  refused: '登録できませんでした',
  faultsFound: (count: number) => `エラーが${count}件あります。ファイルを直して、もう一度選んでください。`,
  faults: 'エラー',
  place: '場所',
  wholeFile: 'ファイル全体',
  fault: '内容',

  outline: '概要',
  downloadXlsx: 'Excelで保存',
  downloadJson: 'JSONで保存',
  preview: 'プレビュー',
  previewHint: '設問は、受検者と同じ画面で別のタブに開きます。レポートの出力例は、架空の回答から作ります。',
  previewQuestions: '設問を見る',
  previewForm: (form: number) => `設問を見る（類題${form}）`,
  reports: 'レポート',
  description: '説明',
  sample: '出力例',
  sampleOf: (name: string) => `${name}の出力例をダウンロード`,
  scales: '尺度',
  scaleName: '尺度名',
  scaleId: 'ID',
  conversion: '標準得点への換算',
  conversions: { table: '換算表', mean: '平均と標準偏差', none: 'なし' },
  texts: '解釈文',
  present: 'あり',
  absent: 'なし',

  pictures: '結果カードの画像',
  picturesHint: `JPEG か PNG で、合計 ${pictureMegabytes} MB までです。形式は、ファイル名の拡張子に合わせてください。`,
  pictureMissing: '未登録',
  choosePicture: '画像を選ぶ',
  choosePictureFor: (name: string) => `${name} の画像を選ぶ`,
  needsPictures: '未登録の画像があります。',

  publish: '公開する',
  published: '公開しました。ライセンスの販売と検査の登録で選べます。',
  confirmPublish: (version: InstrumentVersion) =>
    `${named(version)}を公開します。公開した版は、変更も削除もできません。`,
  replaces: (code: string, newest: number) =>
    `これから登録する ${code} の検査は、${edition(newest)}に代わってこの版を使います。登録済みの検査は変わりません。`,
  discard: '下書きを削除する',
  discarded: '下書きを削除しました。',
  confirmDiscard: (version: InstrumentVersion) => `${named(version)}の下書きを、画像とともに削除します。`,
  retire: '提供を終了する',
  retired: '提供を終了しました。',
  confirmRetire: (version: InstrumentVersion) =>
    `${named(version)}の提供を終了します。${version.code} は、古い版も含めて新しく販売・登録できなくなります。登録済みの検査と結果は変わりません。`,
  reinstate: '提供を再開する',
  reinstated: '提供を再開しました。',
  confirmReinstate: (version: InstrumentVersion) =>
    `${named(version)}を、もう一度販売・登録できるようにします。`,
};
