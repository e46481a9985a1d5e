import type { ApplicationState } from '../../../domain/tests/applications.ts';
import { formatCount } from '../../ui/messages/common.ts';

export const applications = {
  title: '検査申込',
  add: '検査を申し込む',
  addTitle: '検査の申込',
  submit: '申込実行',
  sent: '検査を申し込みました。パートナーが承認すると、検査一覧に表示されます。',
  empty: '検査の申込はありません',
  emptyNext: '「検査を申し込む」から、受検者数と期間を決めて申し込んでください。',
  emptyWait:
    '顧客が検査を申し込むと、ここに表示されます。顧客の画面に申込ボタンを出すかどうかは、システム管理者が設定します。',

  customer: '顧客名',
  createdAt: '申込日時',
  note: '連絡事項',
  noteHint: 'パートナーの担当者に伝えたいことがあれば、入力してください。',
  reply: '却下の理由',
  replyHint: '顧客の画面に表示し、担当者へメールでお知らせします。',
  states: {
    pending: '承認待ち',
    approved: '承認済み',
    declined: '却下',
    withdrawn: '取り下げ',
  } satisfies Record<ApplicationState, string>,

  approve: {
    action: '承認する',
    title: '申込の承認',
    consequences: (name: string, licences: number) =>
      `「${name}」を検査として登録し、ライセンスを${formatCount(licences)}件割り当てます。`,
    ended: '受検期間はすでに過ぎています。承認した後、検査一覧の「追加・更新」で期間を延ばしてください。',
    done: (name: string) => `「${name}」を承認し、検査を登録しました。`,
  },
  decline: {
    action: '却下する',
    title: (name: string) => `「${name}」の却下`,
    done: (name: string) => `「${name}」を却下しました。`,
  },
  withdraw: {
    action: '取り下げる',
    title: '申込の取り下げ',
    consequences: (name: string) => `「${name}」の申込を取り下げます。`,
    done: (name: string) => `「${name}」の申込を取り下げました。`,
  },
};
