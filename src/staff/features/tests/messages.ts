import type { Instrument } from '../../../contract/instruments.ts';
import type { OptionName } from '../../../contract/test-options.ts';
import { videoModes } from '../../../domain/tests/video.ts';
import type { PeriodState } from '../../../domain/time/period.ts';
import { formatCount } from '../../ui/messages/common.ts';

const unusedLicenceNote = (unstarted: number): string =>
  `（未受検の${formatCount(unstarted)}名分と、途中までの方が始めていない検査の分）`;

export const tests = {
  list: '検査一覧',
  add: '検査登録',
  addAction: '検査を登録',
  added: '検査の登録に成功しました。',
  addedNext: '名簿の取り込みと受検者への案内は、検査名を押して進みます。',
  slips: 'ID/QRコード',
  search: '検査名で検索',
  noMatch: '一致する検査はありません',
  empty: '検査はまだ登録されていません',
  emptyNext: '「検査を登録」から、受検者数と期間を決めて登録してください。',
  emptyAllowance:
    '登録枠があれば「検査を登録」から登録できます。なければ、パートナーの担当者にご依頼ください。',
  emptyApply: '上のボタンから始めます。登録枠があれば自分で登録でき、なければパートナーに申し込めます。',
  emptyAsk: '閲覧できる検査が割り当てられると、ここに表示されます。',
  firstSteps: [
    { title: '検査を登録', text: '受検者数と期間、実施する検査を決めます。' },
    { title: '名簿を取り込む', text: 'ExcelやCSVの名簿から、受検者を登録します。' },
    { title: '受検者に案内', text: '案内メールを送るか、IDとQRコードを印刷して渡します。' },
    { title: '結果を見て選考', text: '「候補者」で得点を比べ、合否を決めて、面接につなげます。' },
  ],

  hidden: '非表示',
  customerHidden:
    'この顧客は非表示です。検査を登録または表示するには、先に「企業情報変更」で顧客を表示に戻してください。',
  hide: {
    title: '検査の非表示',
    action: '非表示にする',
    consequences: (name: string) =>
      `「${name}」を非表示にします。表示に戻すまで、受検者はログインも回答もできません。回答と結果は残ります。`,
    done: (name: string) => `「${name}」を非表示にしました。`,
  },
  show: {
    title: '検査の再表示',
    action: '表示に戻す',
    consequences: (name: string) =>
      `「${name}」を表示に戻します。受検期間内であれば、すぐに受検できるようになります。`,
    done: (name: string) => `「${name}」を表示に戻しました。`,
  },

  name: '検査名',
  period: '受検期間',
  state: '状態',
  states: { notOpen: '開始前', open: '受付中', closed: '終了' } satisfies Record<PeriodState, string>,

  seats: '受検者数',
  current: '登録済みの検査',
  closedOut: '締切済み',
  interrupts: (count: number) => `受検中の${formatCount(count)}名も、続きを回答できなくなります。`,

  edit: { action: '追加・更新', title: '検査の更新', done: 'データを更新しました。' },
  copy: { action: '複製', title: '検査の複製' },
  closeOut: {
    title: '検査の締め切り',
    action: '締め切る',
    consequences: (name: string, unstarted: number) =>
      `「${name}」を今すぐ終了し、使われていないライセンス${unusedLicenceNote(unstarted)}を返却します。受検中の検査は時間切れになります。結果は引き続き閲覧、出力できます。`,
    done: (name: string) => `「${name}」を締め切りました。`,
  },
  reopen: {
    title: '検査の再開',
    action: '再開する',
    consequences: (name: string) =>
      `「${name}」の締め切りを取り消し、締め切りで返却したライセンスを割り当て直します。`,
    done: (name: string) => `「${name}」の締め切りを取り消しました。`,
  },
  deletion: {
    action: '削除',
    title: '検査の削除',
    submit: '削除する',
    consequences: (name: string) =>
      `「${name}」を削除します。受検者はログインできなくなり、結果の閲覧や出力もできなくなります。`,
    returns: (unstarted: number) => `使われていないライセンス${unusedLicenceNote(unstarted)}は返却します。`,
    undo: (days: number) =>
      `${days}日以内であれば「削除した検査」から元に戻せます。その後は、受検者の情報、回答、結果を完全に消去します。`,
    nameHint: (name: string) => `受検データがあります。確認のため「${name}」と入力してください。`,
    wrongName: '検査名が一致しません。表示のとおりに入力してください。',
    done: (name: string, days: number) =>
      `「${name}」の削除に成功しました。${days}日以内であれば「削除した検査」から元に戻せます。`,
    failed: '削除に失敗しました',
  },
  deleted: {
    title: '削除した検査',
    empty: '元に戻せる検査はありません',
    emptyHint: (days: number) => `削除した検査は、${days}日間ここに表示されます。`,
    deletedAt: '削除日時',
    undoUntil: '元に戻せる期限',
    restoreTitle: '検査の復元',
    action: '元に戻す',
    consequences: (name: string) =>
      `「${name}」を、受検者と結果を含めて元に戻します。削除のときに返却したライセンスは、割り当て直します。`,
    done: (name: string) => `「${name}」を元に戻しました。`,
  },
  allowance: {
    title: '検査の登録枠',
    explanation: (partner: string) =>
      `パートナーに依頼せずに検査を登録できる、ライセンス数（受検者数 × 検査種別の数）です。「${partner}」が設定します。`,
    total: '登録枠',
    used: '使用済み',
    remaining: '残り',
    totalHint: (used: number) => `使用済みの${formatCount(used)}件を含めた合計を入力します。`,
    change: '登録枠を変更する',
    submit: '変更する',
    done: '検査の登録枠を変更しました。',
    noneLeft: (partner: string) =>
      `登録枠の残りがないため、検査を登録できません。パートナーの「${partner}」に、登録枠の追加か検査の登録をご依頼ください。`,
  },

  ofWhichErased: (count: number) => (count > 0 ? `（うち消去済み${formatCount(count)}名）` : ''),
  erasedUnfinished: '完了前に消去',
  progressOf: (finished: number, seats: number) =>
    `${formatCount(seats)}名中${formatCount(finished)}名が受検済み`,
};

export const testForm = {
  tabs: { basics: '新規登録', edited: '基本情報', parts: '検査種別', reports: 'PDF選択' },
  register: '登録実行',
  update: '更新実行',
  copyOf: (name: string) => `${name}のコピー`,
  copyNotice:
    '設定と、案内メールの文面・自動送信の設定を引き継ぎます。受検者と結果は引き継がず、受検用のURLとIDは新しく発行します。',

  nameHint: '受検者の画面にも表示されます。（例：2027年度 新卒採用）',
  seatsHint: 'この人数分のIDを発行します（10,000名まで）。',
  allowanceLeft: (count: number | undefined) =>
    count === undefined ? '' : `登録枠の残りは${formatCount(count)}件です。`,
  editedSeatsHint: '減らすときは、印刷や出力をしていない空き枠から削除します。',
  reducing: (count: number) =>
    `空いている受検枠を番号の大きい順に${count}名分削除し、そのIDは使えなくなります。画面で見たIDを伝えてある方がいれば、先にその枠へ氏名を登録してください。`,
  voidHandedOut: '印刷や出力が済んだIDと個別リンクも無効にして、受検者数を減らす',
  belowStarted: (count: number) =>
    `受検者数が少なすぎます。すでに${formatCount(count)}名が受検を始めています。受検者数は${formatCount(count)}以上で入力してください。`,
  startsAt: '開始日時',
  endsAt: '終了日時',
  endsAtHint: '23:59 と入力すると、その日の終わりまで受検できます。',
  startTooLate: '開始日付に誤りがあります。終了日時より前の日時を入力してください。',
  endTooEarly: '終了日付に誤りがあります。開始日時より後の日時を入力してください。',
  alreadyEnded: '終了日時を過ぎています。この期間のままでは、誰も受検できません。',
  graceMinutes: '終了後の猶予時間（分）',
  graceHint: '終了日時までに始めた受検を、この時間だけ続けられます。',

  folds: {
    beforeExam: { title: '受検前の画面', hint: '氏名・性別の入力、環境チェック、個別リンク、案内文' },
    afterExam: { title: '結果と動画', hint: '受検者への結果の表示、動画' },
    survey: { title: 'アンケート', hint: '検査の後に表示する質問' },
    closing: { title: '猶予と通知', hint: '終了後の猶予時間、残数通知' },
  },

  survey: {
    question: (number: number) => `質問${number}`,
    text: '質問文',
    kind: '回答形式',
    kinds: { choice: '選択式', text: '自由記述' },
    choices: '選択肢',
    choicesHint: '1行に1つずつ入力します。',
    isRequired: '回答を必須にする',
    add: '質問を追加する',
    full: (count: number) => `質問は${count}問までです。`,
    moveUp: '上へ移動する',
    remove: 'この質問を削除する',
  },

  parts: '実施する検査',
  partsHint: '1つ以上選択してください。検査ごとに、受検者数分のライセンスを使います。',
  partsLocked: '更新時は検査種別を変更できません。別の検査種別で実施するには、検査を複製してください。',
  weightsAffectResults: '重み付けやストレス共生の設定を変えると、受検済みの方の適合度とレベルも変わります。',
  partSettings: (code: string) => `${code}の設定`,
  partsFold: '検査ごとの設定',
  partLimit: (code: string, minutes: number) => `${code} ${minutes}分`,
  partsFoldHint: (limits: string[], hasStressLevel: boolean) =>
    `制限時間（${limits.join('、') || 'なし'}）、${hasStressLevel ? 'ストレス共生、' : ''}重み付け`,
  partFacts: ({ questionCount, minutes, isMinutesEstimated }: Instrument) =>
    `${questionCount}問・約${minutes}分${isMinutesEstimated ? '（推定）' : ''}`,
  totalTime: (count: number, minutes: number) => `${count}検査・合計 約${minutes}分`,
  forSelection: '選考の参考に使えます',
  notForSelection: '選考には使えません',
  sellable: (count: number) => `販売可能数 ${formatCount(count)}件`,
  shortBy: (count: number) => `${formatCount(count)}件不足`,
  shortage: (code: string, needed: number, sellable: number) =>
    `${code}のライセンスが足りません（必要数 ${formatCount(needed)}、販売可能数 ${formatCount(sellable)}）。` +
    '受検者数を減らすか、ライセンスを追加してください。',
  timeLimit: '制限時間（分）',
  timeLimitHint: '空欄の場合は、時間を制限しません。',
  stressUsesThree: 'ストレス共生を3要素で計算する',

  groupReports: '集団レポート',
  groupReportsHint: (count: number) =>
    `比較や集計のレポート。どれも、ダウンロードのときに選べます${count > 0 ? `（よく使うもの ${count}種類）` : ''}`,
  usualGroupReports: 'よく使うレポート（ダウンロードのとき、先頭に並べます）',
  reportsHint: 'ふだんのPDFの内容です。ダウンロードのときにも選べるため、このままでもかまいません。',
  printedByDefault: (names: string[]) =>
    `ふだんのPDFは「${names.join('、')}」になります。どの検査種別も欠けないように補い、本人用は担当者向けと別のファイルにします。`,
  choosePartsFirst: '先に「検査種別」で検査を選択すると、出力できるPDFが表示されます。',
  otherOutputs: '受検者向けの出力',
  otherOutputsHint: '受検証明書、本人によるフィードバックPDFのダウンロード',
  pdfRules: 'PDF出力の制限',
  pdfRulesHint: '出力できる期間と、上限の人数',
};

export interface OptionText {
  label: string;
  hint?: string;
  choices?: { value: string; label: string }[];
}

export const optionTexts: Record<OptionName, OptionText> = {
  remainingNoticeCount: {
    label: '残数通知の人数',
    hint: '未受検の方がこの人数になったときに、顧客の担当者へメールで1回お知らせします。',
  },
  asksName: { label: '氏名を入力してもらう' },
  asksGender: { label: '性別をたずねる', hint: '回答は任意で、採点には使いません。' },
  checksEnvironment: { label: '受検環境をチェックする' },
  showsRecommendedEnvironment: { label: '推奨環境を表示する' },
  requiresLink: {
    label: '個別リンクからの受検だけを認める',
    hint: 'IDの入力ではログインできなくなります。個別リンクのQRコードなどで案内してください。',
  },
  loginText: { label: 'ログイン画面の案内文', hint: '入力すると、受検者のログイン画面に表示します。' },
  showsResult: {
    label: '受検者に結果を表示する',
    hint: '受検の完了画面に、本人向けの簡単な結果を表示します。',
  },
  videoMode: {
    label: '動画の表示',
    choices: [
      { value: String(videoModes.never), label: '表示しない' },
      { value: String(videoModes.always), label: '検査メニューに常に表示する' },
      { value: String(videoModes.afterAllParts), label: 'すべての検査を終えた後に表示する' },
    ],
  },
  videoUrl: { label: '動画のURL', hint: 'https:// で始まる、埋め込み用のアドレスを入力します。' },
  questionnaire: { label: 'アンケート' },
  offersGroupSummary: { label: '集団の集計' },
  offersCertificate: { label: '受検証明書を発行する' },
  offersFeedback: { label: '受検者本人がフィードバックPDFをダウンロードできる' },
  pdfFrom: { label: 'PDF出力の開始日', hint: '空欄の場合は制限しません。（例：2026/12/01）' },
  pdfUntil: { label: 'PDF出力の終了日', hint: '空欄の場合は制限しません。（例：2026/12/01）' },
  pdfLimit: { label: 'PDF出力の上限人数', hint: '空欄の場合は制限しません。同じ方の再出力は数えません。' },
};

export const previews = {
  start: 'プレビュー',
  failed: 'プレビューを開始できませんでした',
};
