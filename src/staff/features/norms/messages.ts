import { fullNormSize } from '../../../domain/scoring/norm.ts';
import { minNormSize } from '../../../domain/statistics/limits.ts';
import { common, formatCount } from '../../ui/messages/common.ts';

const sizes = `${minNormSize}名以上が必要で、${fullNormSize}名未満のときは「参考基準」と表示されます。`;

export const norms = {
  title: '基準集団',
  about:
    '基準集団は、得点を比べる相手になる人たちです。その平均を50、標準偏差を10とした偏差値で、得点を表します。',
  aboutOwn:
    '自社の受検者から作ると、「自社の受検者の中でどの位置か」が分かります。ほかの顧客には使われません。',
  aboutPublisher: 'ここで採用した基準集団は、独自の基準集団を採用していないすべての顧客に使われます。',
  version: '検査種別',
  versionName: (version: { code: string; name: string; version: number }) =>
    `${common.instrument(version)} 第${version.version}版`,
  current: '新しく登録する検査の基準',
  superseded: (version: number) =>
    `新しく登録する検査は第${version}版になるため、この版の基準集団は使われません。この版で登録済みの検査の再採点には使えます。`,
  none: '作成した基準集団はありません',
  noneHint: '下の「基準集団の作成」から作成できます。',
  name: '名前',
  edition: '版',
  editionOf: (version: number) => `第${version}版`,
  size: '人数',
  source: '作成元',
  sources: { tests: '検査', table: '回答の表' },
  createdOn: '作成日',
  state: '状態',
  adopted: '採用中',
  notAdopted: '未採用',
  adoptedForOld: '旧版で採用',
  small: '参考基準',

  buildTitle: '基準集団の作成',
  buildAbout: `作成しただけでは、得点は変わりません。いまの基準と比べてから採用できます。${sizes}`,
  fromTests: '検査から作る',
  fromTable: '回答の表から作る',
  nameField: '基準集団の名前',
  nameHint: 'レポートに印字されます。どんな人たちかが分かる名前にします。（例：2026年度 新卒応募者）',
  allTests: 'すべての検査を対象にする',
  tests: '対象の検査',
  searchTests: '検査を名前で探す',
  moreTests: (count: number) => `ほかに${formatCount(count)}件あります。名前で探すと選べます。`,
  testHint: (startsAt: string, customerName?: string) =>
    customerName ? `${customerName}　${startsAt} 開始` : `${startsAt} 開始`,
  whoCounts: '採点済みの受検者が対象です。プレビュー、削除した検査、再受検する前の回答は含みません。',
  consentOnly: '匿名での研究利用に同意した人だけを含みます。',
  noTests: 'この検査種別・版で、受検が始まった検査はありません',
  noTestsHint: '受検が終わってから作成するか、回答の表から作成してください。',
  file: '回答の表',
  fileHint:
    '見出しが設問のID、1行が1人、値が選択肢の番号の表です。CSV、タブ区切り、Excel（.xlsx）で、10,000名・5MBまで。表そのものは保存しません。',
  headings: (itemIds: string[]) => `見出しは、1問目から順に ${itemIds.join(', ')} です。`,
  tableConsent: '研究利用に同意した人の回答だけを入れてください。',
  place: (row: number | null, column: string | null) =>
    row === null ? '' : `${row}行目${column ? ` ${column}` : ''}　`,
  build: '作成して比較',
  built: '基準集団を作成しました。いまの基準と比べてから、採用してください。',

  compareTitle: '基準集団の比較',
  thisNorm: 'この基準集団',
  comparedWith: 'いまの基準',
  insteadOf: '採用をやめたときの基準',
  smallWarning: `${fullNormSize}名未満のため、平均や標準偏差が安定しません。レポートには「参考基準」と印字されます。`,
  unreliable: (names: string[]) =>
    `${names.join('、')}は、得点のばらつきの半分以上が誤差です（信頼性0.50未満）。でたらめな回答や、列のずれがないか確認してください。`,
  shiftTitle: '得点の変わり方',
  shiftChart: 'この基準集団の平均と標準偏差を、比較する基準の偏差値で表した図。数値は下の表にあります。',
  shiftLegend: 'この基準集団の平均（線は ±1標準偏差）を、比較する基準の偏差値で表したもの',
  shiftNotes: [
    '点が50より右の要素は、この基準集団にすると同じ回答でも得点が下がり、左の要素は上がります。',
    '「得点の変化」は、この基準集団で平均的な人の場合です。線が40〜60より短い要素では、人と人の得点差が広がります。',
  ],
  reliabilityNote: '信頼性は0から1までの値で、高いほど誤差が小さいことを表します。誤差の幅は90%の範囲です。',
  fromRaw:
    '比較する基準は素点です。この基準集団を使うと、偏差値、誤差の幅、パーセンタイルが出るようになります。',
  scale: '要素',
  mean: '素点の平均',
  sd: '素点の標準偏差',
  shift: '得点の変化',
  reliability: '信頼性',
  band: '誤差の幅',
  comparedBand: '比較する基準の誤差の幅',
  tableTitle: '換算表',
  raw: '素点',
  score: '偏差値',
  comparedScore: '比較する基準の偏差値',
  percentile: 'パーセンタイル',
  normalPercentile: '正規分布ならば',
  adopt: '採用する',
  adoptQuestion: (label: string) => `これから登録する検査を「${label}」で採点します。`,
  reachesEveryone: '独自の基準集団を採用していない、すべての顧客が対象です。',
  existingKeep: '登録済みの検査の得点は変わりません。変えるには、その検査の「基準と再採点」で再採点します。',
  wasAdopted: '基準集団を採用しました。これから登録する検査に使われます。',
  wasAdoptedForOld: '基準集団を採用しました。この版の検査の再採点で選べます。',
  withdraw: '採用をやめる',
  wasWithdrawn: '基準集団の採用をやめました。',

  testTitle: '基準と再採点',
  inUse: 'この検査の基準',
  newNorm: '再採点に使う基準',
  forNewTests: (label: string) => `${label}［新しい検査の基準］`,
  noChoice: 'ほかに選べる基準集団はありません。',
  toNorms: '基準集団を作成する',
  rescore: '再採点する',
  sameNorm: 'いまと違う基準を選んでください。',
  rescoreQuestion: (label: string) => `採点済みの全員を「${label}」で採点し直します。`,
  rescoreNotes: [
    '一覧、Excel、レポートの得点・適合度・レベルが変わります。すでに配ったレポートとは一致しなくなります。',
    '回答、合否、メモは変わりません。これから受検を終える人も、同じ基準で採点されます。',
    '以前の得点は記録に残ります。元の基準を選んで、もう一度再採点することもできます。',
  ],
  fixedWeights:
    '重み付けに入力されている平均と標準偏差は、いまの基準での値です。再採点すると空欄になり、新しい基準から自動で計算します。元の基準に戻すと、入力した値も戻ります。',
  requested: '再採点を始めました。この画面を閉じても続きます。',
  progress: '再採点の進み具合',
  running: (count: number) =>
    `得点はすでに新しい基準で表示されます。再採点の記録を保存しています（${common.people(count)}完了）。`,
  done: (count: number, at: string) => `${common.people(count)}を再採点しました。（${at} 実行）`,
  failed:
    '得点は新しい基準で表示されますが、再採点の記録の保存が途中で止まりました。もう一度、再採点してください。',
};
