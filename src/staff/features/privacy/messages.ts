import type { Expiry } from '../../../contract/privacy.ts';
import { noticeDays, renoticeDays, retentionMonths } from '../../../domain/privacy/retention.ts';
import { formatDate } from '../../../domain/time/tokyo.ts';
import { common } from '../../ui/messages/common.ts';

export const privacy = {
  tab: '個人データ',
  erased: '消去済み',
  disclosure: {
    title: 'データの開示',
    about:
      'この検査でこの方について保有しているデータを、1つのPDFにまとめます。登録内容、回答、結果、履歴のほか、独自の項目、合否、メモも含みます。ご本人に渡す前に、内容を確認してください。',
    action: '保有個人データを出力',
  },
  erasure: {
    title: 'データの消去',
    about:
      'ご本人からの請求などで、この方のデータを消去します。ほかの検査を受けている場合は、検査ごとに消去してください。',
    action: 'データを消去',
    target: (word: string) => `「${word}」さんのデータを消去します。元に戻すことはできません。`,
    consequences: [
      '登録内容、回答、結果、メール、ログの個人情報が消えます。',
      'この方を含む一括作成のPDFと、この検査に取り込んだ名簿のファイルも消えます。',
      '受検者数と請求の件数は変わりません。この受検枠は再利用できません。',
      'ダウンロード済みのファイルと添付ファイルは、別に削除してください。',
    ],
    confirmByName: '氏名（確認）',
    confirmById: '受検者ID（確認）',
    confirmHint: (word: string) => `「${word}」と入力してください。`,
    reason: '理由',
    reasonHint: '消去の後も監査ログに残ります。個人を特定できる内容は書かないでください。',
    submit: '消去する',
    done: '受検者のデータを消去しました。',
  },
  retention: {
    title: 'データの保存期間',
    menu: '保存期間',
    about: `検査の終了から保存期間を過ぎた受検者のデータを、自動で消去します。消去の${noticeDays}日以上前に予告します。受検者数と請求の件数は残ります。`,
    period: '保存期間',
    off: '設定なし（自動では消去しません）',
    months: (months: number) => `検査の終了から${months}か月`,
    noticeTo: '予告の方法',
    byMail: (address: string) => `画面とメール（${address}）`,
    onScreenOnly: '画面のみ（メールサーバーの設定なし）',
    change: '保存期間を変更',
    isOn: '保存期間を過ぎたデータを自動で消去する',
    field: '保存期間（か月）',
    hint: `${retentionMonths.min}〜${retentionMonths.max}で入力します。すでに期間を過ぎている検査は、今日から${noticeDays}日後に消去されます。`,
    submit: '保存する',
    done: '保存期間を更新しました。',

    schedule: '消去の予定',
    empty: '消去の予定はありません',
    emptyNext: '受検者を登録した検査が、消去の予定日とともに表示されます。',
    test: '検査名',
    people: '対象',
    endedOn: '終了日',
    eraseOn: '消去予定日',
    notice: '予告',
    notices: { notYet: '予告前', given: '予告済み', undelivered: 'メール不達' } satisfies Record<
      Expiry['notice'],
      string
    >,
    undelivered: `予告のメールを届けられなかった検査は、消去を見合わせています。顧客情報の担当者メールアドレスを確認してください。${renoticeDays}日ごとに送り直します。`,
    warningTitle: '受検者データの消去予定',
    warning: ({ testName, peopleCount, eraseOn }: Expiry, others: number) =>
      `「${testName}」の${common.people(peopleCount)}のデータは、保存期間を過ぎるため ${formatDate(eraseOn)} に消去されます。${others > 0 ? `ほかに${others}件の検査に予定があります。` : ''}`,
    review: '予定を確認',
  },
};
