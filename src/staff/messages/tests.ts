import type { PeriodState } from '../../domain/time/period.ts';
import { formatCount } from './common.ts';

const ofWhom = (unstarted: number): string =>
  `（未受検の${formatCount(unstarted)}名分と、途中までの方が始めていない検査の分）`;

export const tests = {
  list: '検査一覧',
  add: '検査登録',
  added: '検査の登録に成功しました。',
  addedNext: '名簿の取り込みと受検者への案内は、検査名を押して進みます。',
  slips: 'ID/QRコード',
  empty: '検査はまだ登録されていません',
  emptyNext: '「検査登録」から、受検者数と期間を決めて登録してください。',
  emptyAllowance:
    '登録枠があれば「検査登録」から登録できます。なければ、パートナーの担当者にご依頼ください。',
  emptyApply: '「検査申込」からパートナーに申し込むか、登録枠があれば「検査登録」から登録してください。',
  emptyAsk: '閲覧できる検査が割り当てられると、ここに表示されます。',

  hidden: '非表示',
  customerHidden:
    'この顧客は非表示です。検査を登録または表示するには、先に「企業情報変更」で顧客を表示に戻してください。',
  hide: {
    action: '非表示にする',
    consequences: (name: string) =>
      `「${name}」を非表示にします。表示に戻すまで、受検者はログインも回答もできません。回答と結果は残ります。`,
    done: (name: string) => `「${name}」を非表示にしました。`,
  },
  show: {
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
    action: '締め切る',
    consequences: (name: string, unstarted: number) =>
      `「${name}」を今すぐ終了し、使われていないライセンス${ofWhom(unstarted)}を返却します。受検中の検査は時間切れになります。結果は引き続き閲覧、出力できます。`,
    done: (name: string) => `「${name}」を締め切りました。`,
  },
  reopen: {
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
    returns: (unstarted: number) => `使われていないライセンス${ofWhom(unstarted)}は返却します。`,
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
    action: '元に戻す',
    consequences: (name: string) =>
      `「${name}」を、受検者と結果を含めて元に戻します。削除のときに返却したライセンスは、割り当て直します。`,
    done: (name: string) => `「${name}」を元に戻しました。`,
  },
  allowance: {
    title: '検査の登録枠',
    explanation: (partner: string) =>
      `顧客が自分で検査を登録できるライセンス数（受検者数 × 検査種別の数）です。パートナーの「${partner}」が設定します。`,
    total: '登録枠',
    used: '使用済み',
    remaining: '残り',
    totalHint: (used: number) => `使用済みの${formatCount(used)}件を含めた合計を入力します。`,
    change: '登録枠を変更する',
    submit: '変更する',
    done: '検査の登録枠を変更しました。',
    left: (count: number) =>
      `登録枠の残りは${formatCount(count)}件です。受検者数 × 検査種別の数だけ使います。`,
    noneLeft: (partner: string) =>
      `登録枠の残りがないため、検査を登録できません。パートナーの「${partner}」に、登録枠の追加か検査の登録をご依頼ください。`,
  },

  ofWhichErased: (count: number) => (count > 0 ? `（うち消去済み${formatCount(count)}名）` : ''),
  erasedUnfinished: '完了前に消去',
  progressOf: (finished: number, seats: number) =>
    `${formatCount(seats)}名中${formatCount(finished)}名が受検済み`,
};
