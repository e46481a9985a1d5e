import type { AlertKind } from '../../../contract/home.ts';
import { windowDays } from '../../../domain/home/limits.ts';
import { formatMonth } from '../../../domain/invoices/months.ts';
import { formatDate, formatDateTime, tokyoTime } from '../../../domain/time/tokyo.ts';
import { common, formatCount } from '../../ui/messages/common.ts';

const { people } = common;
const things = (count: number): string => `${formatCount(count)}件`;

const topics: Record<AlertKind, { title: string; advice: string }> = {
  pausedIds: {
    title: 'IDでのログインの一時停止',
    advice: 'IDと生年月日の誤りが続きました。個別リンクを案内するか、原因を確認して再開してください。',
  },
  untrustedProxy: {
    title: '未設定のプロキシ',
    advice: '全員が同じ接続元に見えるため、1人の失敗でほかの人のログインも制限されます。',
  },
  erasure: { title: '保存期間の満了', advice: '必要な結果は、消去される前にダウンロードしてください。' },
  applications: { title: '承認待ちの申込', advice: '承認すると、検査が登録されます。' },
  declined: { title: '却下された申込', advice: '理由を確認して、必要であれば申し込み直してください。' },
  closing: {
    title: '終了が近い検査',
    advice: `${windowDays.ahead}日以内に終了します。受検の再案内や、期間の延長をご検討ください。`,
  },
  undelivered: { title: '届かなかったメール', advice: 'メールアドレスを確認して、送り直してください。' },
  timedOut: { title: '時間切れの受検者', advice: '受検し直してもらうか、合否を設定してください。' },
  undecided: {
    title: '合否が未指定の受検者',
    advice: '受検を終えた方です。選考に使う検査では、合否を設定してください。',
  },
  opening: { title: '開始が近い検査', advice: '開始までに、設定と受検画面を確認してください。' },
  assigned: { title: '担当の検査', advice: '受検を終えた方の結果を確認できます。' },
  lowStock: { title: '残りが少ないライセンス', advice: '販売可能数が足りないと、検査を登録できません。' },
  unbilled: { title: '未発行の請求書', advice: '下書きを確認して、発行してください。' },
  unset: { title: '済んでいない初期設定', advice: '本番の受検を始める前に、設定してください。' },
  heldMail: {
    title: '送信できずにいるメール',
    advice: 'メール送信箱で原因を確認してください。解消すると、自動で送信されます。',
  },
  failedMail: { title: 'メールの送信失敗', advice: '原因と、メールサーバーの設定を確認してください。' },
  failedBatches: { title: 'PDF一括ダウンロードの失敗', advice: '原因を確認して、もう一度実行してください。' },
  lockedAccount: {
    title: 'ログインを制限中のID',
    advice: 'ログインの失敗が続いています。本人の操作かどうかを確認してください。',
  },
  unopenedFiles: { title: '未開封のファイル', advice: '開くと、送った側に「開封済み」と表示されます。' },
};

export const home = {
  title: 'ホーム',
  today: '今日の確認事項',
  showAll: '詳しく見る',
  none: '今日の確認事項はありません',
  nothing: 'ありません',
  unknown: '読み込めませんでした',
  open: (list: string) => `${list}を開く`,
  noneNext: '対応が必要なことがあれば、ここに表示します。',
  noneAssigned: '実施中の担当の検査はありません。以前の検査は、検査一覧から開けます。',
  more: 'ほかにもあります。',
  topics,

  people,
  things,
  erasure: (count: number, day: string) => `${formatDate(day)} に${people(count)}のデータを消去`,
  closing: (count: number, endsAt: string) => `未完了 ${people(count)}・${formatDateTime(endsAt)} 終了`,
  opening: (startsAt: string) => `${formatDateTime(startsAt)} 開始`,
  assigned: (count: number, seats: number) => `${people(seats)}中 ${people(count)}が受検済み`,
  sellable: (count: number) => `販売可能数 ${formatCount(count)}`,
  unbilled: (month: string) => `${formatMonth(month)}分`,
  recent: `過去${windowDays.back}日間`,
  waiting: '送信待ち',
  pausedAt: (at: string) => `${formatDateTime(at)} に停止`,
  proxy: { subject: 'プロキシのアドレス', detail: 'サーバーの設定 TRUST_PROXY に指定します。' },
  lockedUntil: (until: string) => `${tokyoTime(until)} まで`,
  settings: {
    address: {
      subject: '公開URL',
      detail: 'ほかの端末から受検できません。サーバーの設定 BASE_URL を指定します。',
    },
    mailServer: { subject: 'メールサーバー', detail: '案内メールが届きません。' },
    issuer: { subject: '請求書の発行者情報', detail: '請求書を発行できません。' },
  },
  fromCustomers: '顧客からの申込',
  received: '受け取ったファイル',
};

export const figures = {
  title: '月ごとの推移',
  none: 'この12か月の実績はありません',
  noneNext: '検査の登録や受検があると、月ごとの件数をグラフで表示します。',
  names: {
    finished: '実施件数',
    reserved: 'ライセンスの割り当て',
    sold: 'ライセンスの販売',
    purchased: 'ライセンスの購入',
    sales: '売上（税込）',
    invoiced: '請求額（税込）',
  },
  notes: {
    finished: '終わった受検を、検査種別ごとに数えます。',
    reserved: '検査に割り当てた数から、戻した数を引きます。',
    purchased: '返却された数を引きます。',
    invoiced: '発行済みの請求書の合計です。取り消し分は除きます。',
  },
  total: (count: number) => `${count}か月の合計`,
  thisMonth: '今月',
  lastMonth: '先月',
  month: '月',
  shortMonth: (month: string) => `${Number(month.slice(5))}月`,
  chart: (name: string) => `${name}の月ごとの棒グラフ。数値は、下の表にあります。`,
  table: '月ごとの数値',
  showTable: '数値を表で見る',
};
