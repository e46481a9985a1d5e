export const groupReportTexts = {
  title: '集団レポート',
  open: '集団レポートを作る',
  openChosen: '選択した人の集団レポートを作る',
  about: 'その検査種別の得点がある全員が対象です。一部の人で作るときは、一覧でその人たちを選択してください。',
  aboutChosen: (count: number) =>
    `選択した${count.toLocaleString('ja-JP')}名のうち、その検査種別の得点がある人が対象です。`,
  counted: '対象の全員が、PDFの出力人数に数えられます。',
  report: 'レポート',
  part: '検査種別',
  measure: '基準点を置く得点',
  cutoff: '基準点',
  cutoffHint: 'この値以上を通過として試算します。',
  download: 'PDFをダウンロード',
  none: 'この検査では、集団レポートが選ばれていません。「検査の更新」の「PDF選択」で選ぶと、ここから作成できます。',
  choose: '検査の更新を開く',
};
