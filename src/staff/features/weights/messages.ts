import { common, formatCount } from '../../ui/messages/common.ts';

export const weights = {
  menu: '重み付けマスタ登録',
  title: '重み付けマスタ（職種プロファイル）',
  about: '職種ごとに重視する尺度を決めると、候補者の一覧と個人のページに、その職種との適合度が出ます。',
  add: '職種プロファイルを登録',
  noFits: 'この検査の尺度で職種プロファイルを登録すると、合いそうな職種がここに出ます。',
  matrix: '候補者×職種の一覧',
  addTitle: '重み付けの登録（職種プロファイル）',
  editTitle: '重み付けの編集（職種プロファイル）',
  editNote:
    '更新すると、候補者の一覧と個人のページの適合度が変わります。この重み付けを写して登録済みの検査や、記録済みの合否は変わりません。',
  table: '職種プロファイルの一覧',
  empty: '重み付けはまだありません',
  emptyNext: '「職種プロファイルを登録」から、営業職や技術職のひな形を選んで始められます。',
  weighed: '重視する尺度',
  instruments: '必要な検査',
  reversed: (name: string) => `${name}（逆向き）`,
  andMore: (count: number) => `ほか${count}件`,
  number: 'ID',
  name: '重み付け名',
  nameHint: '職種の名前にします。一覧の見出しやPDFに出ます。（例：営業職）',
  updatedAt: '更新日時',
  edit: '編集',
  update: '更新',
  editNumbers: '数値で編集',
  csv: 'CSV',
  partialCsv: 'CSV（行動価値のみ）',
  remove: '削除',
  removeTitle: '重み付けの削除を行います。',
  removeWarning: (name: string) =>
    `「${name}」を削除します。元には戻せません。候補者の一覧と個人のページから、この職種の適合度がなくなり、それで絞り込む保存済みのビューは、その条件を外すまで使えません。この重み付けを写して登録済みの検査や、記録済みの合否は変わりません。`,
  registered: '重み付け登録を行いました',
  updated: 'データを更新しました。',
  removed: 'データを削除しました。',

  slidersTab: 'スライダーで設定',
  numbersTab: '数値・ファイルで設定',
  keepsOthers: (codes: string[]) =>
    `ここには行動価値の12要素だけが出ます。${codes.join('、')}の重みは、そのまま保存されます。`,
  noWeights: '重視する尺度を1つ以上決めてください。',
  unset: (scale: string) => `「${scale}」の重みを設定してください。`,
  leavesOldVersion: '更新すると、古い版の検査では、この職種の適合度が出なくなります。',

  weights: '要素ごとの重み',
  weightsHint: '0.001刻みの数値です。重視する要素を大きく、使わない要素を0にします。負の値も使えます。',
  spread: '適合度の基準',
  spreadHint: '重み×得点の合計の平均と標準偏差です。空欄にすると、重みから自動で計算します。',
  partSpreadHint:
    '再採点や複製で検査の基準集団が変わると、空欄に戻ります。マスタの値は、基準集団が同じときだけ入ります。',
  masterSpreadHint:
    '入力した値は、入力した時点で新しい検査に使われる基準集団のものとして保存します。基準集団が異なる検査では使わず、自動で計算します。',

  importTitle: 'ファイルから読み込む',
  file: '重み付けファイル',
  fileHint: 'CSV、タブ区切りテキスト、Excel（.xlsx）を1MBまで。表は横向きでも縦向きでも読み込めます。',
  read: '読み込む',
  sample: 'サンプルをダウンロード',
  wasRead: '読み込んだ値をフォームに入力しました。まだ保存していません。',
  notRead: 'ファイルを読み込めませんでした。フォームの値は変えていません。',
  place: (row: number | null, column: string | null) =>
    row === null ? '' : `${row}行目${column ? ` ${column}` : ''}　`,

  useInPart: '重み付けを使う',
  useInPartHint:
    'この検査種別だけの適合度とレベルを、レポートに載せます。値はこの検査に保存され、マスタを変更しても変わりません。職種プロファイルの適合度は、この設定なしで一覧に出ます。',
  fillFrom: '重み付けマスタから入力',
  otherScales: '検査の新しい版で、要素が変わりました。各要素の重みを確かめて、入力し直してください。',
  typed: '直接入力する',
  copyOf: (name: string) => `${name}（この検査に保存した値）`,
  choice: '重み付け',
  testsOwn: '検査の設定どおり',
  numbered: ({ number, name }: { number: number; name: string }) => `${name}（ID ${number}）`,
};

export const sliders = {
  /** The words for the stops from −3 to 3. */
  stops: [
    '逆を特に重視',
    '逆を重視',
    '逆を少し重視',
    '考慮しない',
    '少し重視する',
    '重視する',
    '特に重視する',
  ],
  ends: { low: '逆を重視', high: '重視' },
  unset: '未設定',
  exactly: (weight: number) => `重み ${weight}`,
  meanings: {
    priorities: '本人の中での優先順位です。すべてを重視しても差はつかないため、数個に絞ります。',
    tendencies: '本人が答えた、ふだんの傾向です。',
    performance: '問題に正答できた度合いです。',
  },
  raw: '基準集団なし',
  aboutRaw:
    '素点で数え、誤差は設問数から仮定します。重みを付けても候補者どうしは比べられますが、基準集団ができるまで、職種どうしの比較は目安です。',
  notInTest: '試す検査にありません',
  showOthers: (codes: string[]) => `ほかの検査の尺度も表示（${codes.length}種類）`,
  dropsSpread: '行動価値の重みを動かすと、入力済みの平均と標準偏差は空欄（自動計算）に戻ります。',
  outdated: (names: string[]) =>
    `${names.join('、')}は、検査の新しい版では使えません。この重みがある間、適合度は古い版の検査でだけ計算されます。`,
  dropOutdated: 'この重みを外す',

  starters: 'ひな形から始める',
  startersNote: 'AIモデルが作成した例で、妥当性は未検証です。試す検査に含まれる尺度だけが入ります。',
  started: (name: string, about: string) => `「${name}」を入力しました：${about}`,
  undo: '元に戻す',
};

export const preview = {
  title: 'プレビュー',
  test: '試す検査',
  testOption: (name: string, finishedCount: number) => `${name}（${common.people(finishedCount)}）`,
  noTests: '検査を登録し、受検者が出ると、重みを実際の候補者で試せます。',
  notAllowed: 'このアカウントは受検者を閲覧できないため、候補者での結果は表示されません。',
  noWeights: '重みを決めると、この検査の候補者の分布と上位者が出ます。',
  nobody: '重みを付けた検査の結果がそろった方は、まだいません。',
  missing: (codes: string[]) =>
    `この検査には、重みを付けた${codes.join('、')}の尺度がないため、適合度は出ません。ほかの検査を選ぶか、その重みを「考慮しない」にしてください。`,
  distribution: (count: number) => `適合度の分布（${common.people(count)}）`,
  bin: (start: number, count: number) => `${start}から ${common.people(count)}`,
  unscored: (count: number) => `結果がそろっていない${common.people(count)}は含みません。`,
  saved: '保存済みの重み',
  starter: (name: string) => `ひな形「${name}」`,
  pinned: '比較元の重み',
  pin: 'いまの重みを比較元にする',
  top: '適合度の上位者',
  rank: '順位',
  name: '氏名',
  unnamed: (number: number) => `No.${number}`,
  fit: '適合度',
  movement: '変動',
  rose: (count: number) => `${formatCount(count)} 上昇`,
  fell: (count: number) => `${formatCount(count)} 下降`,
  newcomers: (label: string, topCount: number, count: number) =>
    count === 0 ? `${label}と同じ${topCount}名です。` : `${label}から、${count}名が入れ替わります。`,
  band: (margin: number, isAssumed: boolean) =>
    `${isAssumed ? '仮定の誤差範囲' : '誤差範囲'}は±${margin.toFixed(1)}で、これより近い順位は入れ替わりえます。`,
  noBand: '信頼性の分からない尺度に重みがあるため、誤差の大きさは不明です。',
};
