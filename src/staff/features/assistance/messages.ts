import type { Restart } from '../../../domain/examinees/assistance.ts';

interface RestartTexts {
  action: string;
  title: string;
  consequences: (code: string) => string;
  done: (code: string) => string;
}

export const assistance = {
  tab: '受検サポート',
  resultsTab: '結果',
  reason: '理由',
  reasonHint: '経過と監査ログに残ります。',
  none: 'なし',

  help: {
    title: '個別の対応',
    notTold: '対応しても、ご本人にメールは届きません。必要なら、受検者一覧からリマインドを送ってください。',
    closedOut: '締め切った検査です。対応するには、検査一覧で締め切りを取り消してください。',
  },
  scoredTimeOuts: (codes: string[]) =>
    `時間切れの ${codes.join('、')} は採点済みのため、再開できません。もう一度受検してもらうには「再受検を許可」を選んでください。`,
  extraTime: {
    title: '時間の延長',
    action: '時間を延長',
    value: (minutes: number) => `${minutes}分`,
    field: '延長時間（分）',
    hint: '各検査の制限時間と終了時刻に加えます。受検中の検査にも反映されますが、終了した検査には反映されません。0で取り消します。',
    reopensNothing: (codes: string[]) =>
      `時間切れの ${codes.join('、')} は、時間を延長しても再開しません。再開するには「期限を設定」を選んでください。`,
    submit: '設定する',
    done: '延長時間を設定しました。',
  },
  deadline: {
    title: '個別の期限',
    action: '期限を設定',
    field: '期限',
    hint: (end: string) => `検査の終了日時（${end}）以降を、日本時間で入力します。空欄で取り消します。`,
    reopens: (codes: string[]) =>
      `時間切れの ${codes.join('、')} を再開します。回答の続きから、制限時間なしで期限まで受検できます。`,
    submit: '設定する',
    done: (reopenedCount: number) =>
      reopenedCount > 0 ? '期限を設定し、時間切れの検査を再開しました。' : '期限を更新しました。',
  },
  unlock: {
    state: 'ログイン',
    open: '制限なし',
    linkOnly:
      '生年月日が未登録のため、IDではログインできません。個別リンクを案内するか、「ロックを解除」で生年月日を登録してください。',
    locked: (until: string) => `${until} までロック中`,
    sourcePaused: (until: string) => `${until} まで、失敗が続いたネットワークからはロック中`,
    title: 'ログインのロック解除',
    action: 'ロックを解除',
    about:
      'ログインの失敗の回数を0に戻します。検査全体でIDでのログインを止めている間も、この方は24時間以内に1回ログインできます。生年月日が誤って登録されている場合は、あわせて直せます。',
    birthDate: '登録されている生年月日',
    changes: { keep: 'そのままにする', correct: '訂正する', clear: '取り消して、本人に入力し直してもらう' },
    correctDate: '正しい生年月日',
    dateHint: '本人確認のうえで入力してください。（例：2004/04/02）',
    submit: '解除する',
    done: 'ロックを解除しました。',
  },
  resume: {
    title: 'IDでのログインの再開',
    about: (test: string) =>
      `「${test}」で、IDと生年月日の誤りが続いたため、名簿で指定したIDでのログインを制限しました。個別リンクと、自動で発行されたIDは使えます。`,
    whenKnown: '会場での入力ミスなど、原因がわかっている場合は再開してください。失敗の回数が0に戻ります。',
    whenUnknown:
      '心当たりがない場合は、第三者が試している可能性があります。再開せずに、次の方法でご案内ください。',
    byMail: '個別リンクをメールで送る',
    bySlip: '個別リンクのQRコードを印刷する',
    oneByOne: '1名ずつロックを解除する',
    submit: '再開する',
    done: 'IDでのログインを再開しました。',
  },
  attempts: {
    title: '受検の状況',
    empty: 'まだ受検を始めていません',
    emptyNext: '受検を始めると、サーバーに届いた回答の数がここに表示されます。',
    part: '検査',
    name: (code: string, attempt: number) => `${code} ${attempt}回目`,
    status: '状況',
    answered: '届いた回答',
    answeredOf: (answered: number, all: number) => `${answered} / ${all}問`,
    startedAt: '開始',
    endedAt: '終了',
    unfinished: '未完了',
  },
  restart: {
    reset: {
      action: 'リセット',
      title: '受検のリセット',
      consequences: (code) =>
        `${code} を最初からやり直せるようにします。ライセンスは追加で使いません。これまでの回答は記録に残り、新しい受検には引き継がれません。`,
      done: (code) => `${code} をリセットしました。`,
    },
    retake: {
      action: '再受検を許可',
      title: '再受検の許可',
      consequences: (code) =>
        `${code} をもう一度受検できるようにし、ライセンスを1件割り当てます。今の結果は記録に残りますが、一覧、PDF、Excelには出なくなります。再受検が始まるまでは、取り消せます。`,
      done: (code) => `${code} の再受検を許可しました。`,
    },
    withdrawal: {
      action: '再受検を取り消す',
      title: '再受検の取り消し',
      consequences: (code) =>
        `${code} の再受検の許可を取り消し、ライセンスを1件戻します。以前の結果が、一覧、PDF、Excelに再び表示されます。`,
      done: (code) => `${code} の再受検を取り消しました。`,
    },
  } satisfies Record<Restart | 'withdrawal', RestartTexts>,
  timeline: {
    title: '経過',
    empty: 'まだ記録がありません',
    emptyNext: '案内、ログイン、受検の開始と完了が、サーバーの時刻で記録されます。',
    by: (name: string) => `担当：${name}`,
    reason: (reason: string) => `理由：${reason}`,
  },
};
