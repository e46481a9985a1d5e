import { verdictLabels } from '../../../domain/examinees/person.ts';
import type { LanguageChoice } from '../../../domain/invitations/kinds.ts';
import { type MailingObstacle, reminderGapHours } from '../../../domain/invitations/timing.ts';
import { common, deliveryLabels, mailKindLabels } from '../../ui/messages/common.ts';

const { people } = common;

const languages: Record<LanguageChoice, string> = { ja: '日本語', en: '英語', both: '日本語と英語の併記' };

const obstacles: Record<MailingObstacle, string> = {
  hidden: '検査または顧客が非表示のため、メールは送信できません。表示に切り替えると送信できます。',
  closed:
    '検査が終了しているため、案内とリマインドは送信できません。受検期間を延ばすか、個別の期限を設定するか、締め切りを取り消すと送信できます。',
};

export const invitations = {
  title: '案内メール',
  kinds: mailKindLabels,
  languages,
  states: deliveryLabels,
  obstacles,
  people,
  lateOnly: '受検期間が終了しているため、案内とリマインドは、個別の期限が残っている方にだけ送ります。',
  kind: 'メールの種類',
  noServerTitle: 'メールサーバーが未設定のため、メールは届きません',
  noServer:
    '送っても「未送信」と記録されるだけです。システム管理者に設定を依頼するか、差し込み用CSVでお手元のメールソフトから送ってください。',
  delay: {
    title: (cause: string) => `メールの送信が止まっています：${cause}`,
    recipient: '相手側のメールサーバーが一時的に受け取らなかったメールがあります。',
    retry: (time: string) => `${time} ごろから自動で送り直します。送信の操作を繰り返す必要はありません。`,
    remedy:
      '続く場合は、この表示をシステム管理者に伝えてください。7日間送れなかったメールは「送信失敗」になります。',
  },

  status: {
    title: '受検の案内',
    invite: '未案内の方に送る',
    remind: 'リマインドを送る',
    mailMerge: '差し込み用CSV',
    listedMailMerge: '絞り込んだ方の差し込み用CSV',
    closedOut: '締め切った検査のURLは発行できません。',
    undelivered: (count: number) =>
      `${people(count)}に届いていません。一覧の「修正」でアドレスを直すと未案内に戻り、もう一度送れます。`,
    pace: (minutes: number) => `（順に送信中。早くてあと${minutes}分）`,
    list: '送信状況',
    anyState: 'すべて',
    address: 'メールアドレス',
    sentAt: '送信日時',
    correct: '修正',
    correctOne: (number: number) => `${number}番を修正`,
    empty: '該当する方はいません',
    emptyNext: '名簿の取り込みか受検者の編集でメールアドレスを登録すると、案内を送れます。',
  },

  reminderPlan: {
    times: (times: string[]) => `自動リマインドの予定：${times.join('、')}`,
    passed: '自動リマインドの予定：なし（設定した日時は、すべて過ぎています）',
    off: '自動リマインドの予定：なし（「自動送信と言語」で日を入力すると、自動で送ります）',
  },

  send: {
    titleFor: (count: number) => `${people(count)}へのメール`,
    titles: { invitation: '案内の送信', reminder: 'リマインドの送信' },
    kinds: { message: 'メッセージを書く', invitation: '受検の案内', reminder: 'リマインド' },
    partlySent: '一部の検査の方には、送信できませんでした。受け付けた方に、重ねて届くことはありません。',
    retry: '残りを送信する',
    ofTest: (test: string, text: string) => `「${test}」：${text}`,
    audiences: {
      invitation: 'メールアドレスがあり、まだ案内していない方に送ります。受検済みの方には送りません。',
      reminder: `案内済みで、受検を終えていない方に送ります。${reminderGapHours}時間以内にリマインドした方には送りません。`,
    },
    includesUndelivered: '届かなかった方にも、もう一度送る',
    total: (count: number, chosen?: number) =>
      chosen
        ? `選択した${people(chosen)}のうち、対象は${people(count)}です。`
        : `対象は${people(count)}です。`,
    nobody: '対象の方がいません。',
    counting: '対象を確認しています。',
    submit: '送信する',
    submitAnyway: 'このまま送信する',
    queued: (count: number) => `${people(count)}へのメールを受け付けました。順に送信します。`,
    kept: (count: number) =>
      `メールサーバーが未設定のため、送信していません。${people(count)}を「未送信」として記録しました。`,
    alreadySent: '対象の方には、すでに送信しています。',
  },

  message: {
    tab: 'メッセージ',
    starter: 'ひな形',
    chooseStarter: '選ぶと、件名と本文が入ります',
    starters: '文例（AIが作成。内容を確かめて使ってください）',
    sentBefore: '前に送った文面',
    replaceTitle: '文面の置き換え',
    replaceQuestion: '入力した件名と本文を、選んだひな形に置き換えます。',
    replace: '置き換える',
    previewEmpty: '件名と本文を入力すると、届くメールの見本を表示します。',
    confirm: '宛先を確認する',
    back: '文面に戻る',
    submit: (count: number) => `${people(count)}に送信する`,
    counts: {
      total: '送る方',
      noAddress: 'アドレスなし',
      alreadySent: '同じ文面を送信済み',
      undelivered: '前回届かなかった方',
    },
    verdicts: { passed: verdictLabels[1], failed: verdictLabels[2], undecided: verdictLabels[0] },
    byVerdict: (counts: string[]) => `送る方の合否：${counts.join('、')}`,
    mixedVerdicts: '合格の方と不合格の方の両方に、同じ文面が届きます。宛先に誤りがないか確かめてください。',
    unaddressed: 'アドレスがない方（押すと、別のタブで編集できます）',
    andOthers: (count: number) => `ほか${people(count)}`,
    oneByOne: '1名ずつ別のメールで届きます。届いたメールは取り消せません。',
    oncePerTest: '複数の検査で選んだ方には、検査ごとに届きます。',
    whereToFollow: '状況は、検査の「案内」の「メッセージ」で確認できます。',
    howToSend: '面接の案内や選考結果は、受検者一覧で絞り込むか選択して、メールで送れます。',
    toList: '受検者一覧を開く',
    empty: '送ったメッセージはありません',
    emptyNext: '送ると、誰に届いたかがここに表示されます。',
    createdAt: '最初に送った日時',
    states: { ...deliveryLabels, withdrawn: '取り消し' },
    details: '宛先と文面',
    detailsTitle: 'メッセージの宛先と文面',
    recipients: '宛先',
    unnamed: (number: number) => `${number}番`,
    earlierAddress: '（変更前のアドレス）',
    stop: '送信を止める',
    stopTitle: '送信の停止',
    stopQuestion: (subject: string) =>
      `「${subject}」のうち、送信待ちのメールを取り消します。すでに送ったメールは取り消せません。`,
    stopped: '送信待ちのメールを取り消しました。',
  },

  templates: {
    title: '文面',
    language: '言語',
    subject: '件名',
    body: '本文',
    insert: '本文に差し込む項目',
    restore: '標準の文面に戻す',
    unsaved: '保存していない変更があります。',
    save: '文面を保存',
    saved: '文面を保存しました。これから作成するメールに使います。',
    preview: 'プレビュー',
    previewHint: '氏名、受検者ID、URLは見本です。このURLではログインできません。',
    previewHintWithoutLink: '氏名と受検者IDは見本です。',
    previewPaused: '入力に誤りがあるため、プレビューを表示できません。',
    test: 'テスト送信',
    testOutcomes: {
      queued: 'テストメールの送信を受け付けました。',
      outbox: 'メールサーバーが未設定のため、テストメールは送信していません。',
      repeated: '同じ文面のテストメールは、本日すでにこの宛先で受け付けています。',
    },
  },

  settings: {
    title: '自動送信と言語',
    language: '案内の言語',
    languageHint: '受検画面で個人情報を入力した後の方には、その方が使った言語で送ります。',
    days: '自動リマインドの日',
    daysHint:
      '締切の何日前に送るかを、5つまで入力します（例：3, 1）。0は締切の当日です。個別の期限がある方は、その期限から数えます。案内済みで、受検を終えていない方にだけ送ります。',
    hour: '自動リマインドの時刻',
    sendsCompletion: '受検を終えた方に、完了通知を送る',
    save: '設定を保存',
    saved: '設定を保存しました。',
  },
};
