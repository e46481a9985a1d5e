import type { ProblemBody } from '../../contract/problems.ts';
import type { QuestionFormat } from '../../contract/sittings.ts';
import { formatDate } from '../../domain/time/tokyo.ts';

const count = (value: number): string => value.toLocaleString('ja-JP');

export const ja = {
  productName: '適性検査',
  preview: 'プレビューです。回答は結果に残らず、ライセンスも使いません。',
  loading: '読み込んでいます…',
  cancel: 'キャンセル',
  back: '戻る',
  next: '次へ',
  backToMenu: 'メニューに戻る',
  loginId: 'ID',
  birthDate: '生年月日',
  date: (plainDate: string) => formatDate(plainDate),
  duration: (seconds: number) =>
    seconds < 60 ? `${seconds}秒` : `${count(Math.floor(seconds / 60))}分${seconds % 60}秒`,
  newTab: (label: string) => `${label}（新しいタブ）`,
  contact: {
    title: 'お問い合わせ先（担当者）',
    unknown: '受検の案内を送った方に、お問い合わせください。',
  },
  period: {
    label: '受検期間（日本時間）',
    from: (start: string) => `${start} 〜`,
  },
  field: {
    required: '必須',
    optional: '任意',
    missing: (label: string) => `${label}は必須です。`,
    tooLong: (label: string, max: number) => `${label}は${count(max)}文字以内で入力してください。`,
    notKana: (label: string) => `${label}はひらがなで入力してください。`,
    notDate: (label: string) => `${label}には正しい日付を入力してください。（例：2004/04/02）`,
  },
  problem: ({ detail }: ProblemBody) => detail,
  failure: {
    unreachable: 'サーバーに接続できませんでした。通信環境を確認して、もう一度お試しください。',
    unexpected: '画面を表示できませんでした。時間をおいて、もう一度お試しください。',
  },
  signIn: {
    title: 'ログイン',
    lead: '案内にあるIDと、生年月日を入力してください。',
    leadByLink: 'ご本人の確認のため、生年月日を入力してください。',
    useId: 'IDでログインする',
    hasNoId: '案内にIDがない方',
    byCode: {
      title: 'ログインコードの入力',
      titleWithoutLink: 'ご本人専用のURLを開いてください',
      lead: '案内にあるご本人専用のURLまたはQRコードから受検します。開いてもこの画面になる場合は、URLが途中で切れています。',
      label: 'ログインコードまたはURL',
      hint: '案内にあるログインコードか、URLの全体をコピーして貼り付けてください。案内が見つからない場合は、担当者にお問い合わせください。',
      unreadable:
        '読み取れませんでした。32文字のログインコードか、URLを最後までコピーして貼り付けてください。',
      submit: '次へ',
    },
    previewEnded: {
      title: 'プレビューを終了しました',
      body: 'このタブを閉じてください。もう一度確認するには、管理画面の検査一覧で「プレビュー」を選びます。',
    },
    lateOnly: '受検期間は終了しました。個別の期限がある方と、回答の時間が残っている方は、ログインできます。',
    loginIdHint: '大文字と小文字を区別します。',
    birthDateHint: '例：20040402 または 2004/04/02',
    submit: 'ログイン',
    unsent: (answers: number) =>
      `未送信の回答が${count(answers)}問あります。回答した方がこの画面でログインすると、時間が残っている検査の回答を送信します。時間切れになった検査の回答は、記録されません。`,
    confirmTitle: '生年月日の確認',
    confirmBody: 'この生年月日を登録します。次回からのログインにも使うため、間違いがないか確認してください。',
    confirm: '登録してログイン',
    correct: '修正する',
  },
  profile: {
    title: '個人情報の入力',
    lead: '受検の前に、お名前の入力と、個人情報の取り扱いへの同意をお願いします。',
    leadWithoutName: '受検の前に、個人情報の取り扱いへの同意をお願いします。',
    names: {
      familyName: { label: '姓', hint: '例：山田' },
      givenName: { label: '名', hint: '例：太郎' },
      familyKana: { label: '姓かな', hint: '例：やまだ' },
      givenKana: { label: '名かな', hint: '例：たろう' },
    },
    gender: '性別',
    genderHint: '検査の結果には影響しません。',
    genders: { 1: '男性', 2: '女性', 0: '回答しない' },
    privacyTitle: '個人情報の取り扱い',
    consent: '上記に同意します',
    needs: (labels: string[], needsConsent: boolean) => {
      const steps = [labels.length > 0 && `${labels.join('、')}の入力`, needsConsent && '同意のチェック'];
      return `次へ進むには、${steps.filter(Boolean).join('と、')}が必要です。`;
    },
  },
  leave: {
    title: 'ログイン画面に戻りますか？',
    body: 'ログアウトします。この画面で入力した内容は保存されません。',
    confirm: 'ログイン画面に戻る',
  },
  environment: {
    recommended: '推奨環境',
    systems: 'Windows 10 以降、macOS、ChromeOS、Android、iOS 16.4 以降',
    browsers: (browsers: string[]) => `${browsers.join('、')} 以降`,
    scripts: '有効にして、Cookie とサイトデータの保存を許可してください',
    confirmTitle: '受検環境の確認',
    confirmBody: 'この端末とブラウザで受検できるかを確認します。検査はまだ始まりません。',
    run: '環境をチェックする',
    title: '環境チェックの結果',
    allGood: 'この環境で受検できます。',
    notAllGood: '確認が必要な項目があります。このまま進めますが、画面が正しく動かないことがあります。',
    columns: { item: '項目', verdict: '判定', found: '内容', remedy: '対処方法' },
    items: { system: 'OS', browser: 'ブラウザ', scripts: 'JavaScript' },
    verdicts: { good: 'OK', outdated: '要更新', unknown: '不明', limited: '制限あり' },
    scriptsFound: { good: '有効', limited: '有効（サイトデータの保存は不可）' },
    remedies: {
      good: '対処は不要です。',
      outdated: '更新するか、別の端末をお使いください。',
      unknown: 'できれば推奨環境をお使いください。',
      limited:
        'サイトデータの保存を許可してください。許可しないと、オフライン中の回答が再読み込みで失われます。',
    },
    help: '更新方法',
  },
  browserHelp: {
    title: 'ブラウザの更新方法',
    lead: '受検の前に更新して、案内のURLを開き直してください。メニューの名前は、バージョンによって異なります。',
    steps: {
      'Google Chrome': [
        'パソコン：右上のメニューから「ヘルプ」「Google Chrome について」の順に開き、更新が終わったら再起動します。',
        'スマートフォン：Google Play または App Store で Chrome を更新します。',
      ],
      'Microsoft Edge': [
        '右上のメニューから「ヘルプとフィードバック」「Microsoft Edge について」の順に開き、更新が終わったら再起動します。',
      ],
      Firefox: ['右上のメニューから「ヘルプ」「Firefox について」の順に開き、更新が終わったら再起動します。'],
      Safari: [
        'iPhone・iPad：「設定」「一般」「ソフトウェアアップデート」の順に開きます。Safari 以外のブラウザも、この更新が必要です。',
        'Mac：「システム設定」「一般」「ソフトウェアアップデート」の順に開きます。',
      ],
      'Internet Explorer': [
        '提供が終了しており、受検には使えません。Microsoft Edge など、上のブラウザをお使いください。',
      ],
    },
  },
  menu: {
    title: '検査メニュー',
    examinee: (familyName: string, givenName: string) => `${familyName} ${givenName} 様`,
    tabs: { parts: '検査一覧', survey: 'アンケート' },
    remaining: (parts: number) => `残りの検査は${count(parts)}件です。検査を選んで、受検してください。`,
    allDone: (next: string) => `すべての検査が完了しました。${next}`,
    allOver: (next: string) =>
      `すべての検査が終了しました。時間切れの検査は、時間内に届いた回答で採点します。${next}`,
    next: {
      signOut: 'ログアウトして、画面を閉じてください。',
      survey: 'アンケートへの回答をお願いします。',
    },
    incomplete: (parts: number) =>
      `完了できなかった検査が${count(parts)}件あります。受検を希望する場合は、担当者にお問い合わせください。`,
    toSurvey: 'アンケートに回答する',
    video: '動画',
    openVideo: '動画を開く',
    download: '結果をダウンロード（PDF）',
    size: (questions: number, time: string) => `${count(questions)}問・${time}`,
    usually: (minutes: number) => `約${count(minutes)}分`,
    limit: (minutes: number) => `制限時間${count(minutes)}分`,
    left: (time: string) => `残り${time}`,
    statuses: {
      notStarted: '未受検',
      inProgress: '受検中',
      finished: '受検済み',
      timedOut: '時間切れ',
      unscored: '時間切れ',
      missed: '期間終了',
    },
    reasons: {
      finished: '完了した検査は再受検できません。',
      timedOut: '時間切れで終了したため、受検できません。',
      unscored: '未回答の設問を残して時間切れになったため、結果は出ません。',
      missed: '未受検のまま受検期間が終了したため、受検できません。',
    },
    kept: {
      unsent: (answers: number) =>
        `未送信の回答が${count(answers)}問あります。この表示が消えない場合は、検査を開いて確認してください。`,
      unscored: (answers: number) =>
        `${count(answers)}問の回答は、時間内に保存を確認できませんでした。ログアウトするまで、この端末に残ります。担当者が期限を設定してこの検査を再開した場合は、この画面を開くと送信します。`,
      timedOut: (answers: number) =>
        `${count(answers)}問の回答は、時間内に保存を確認できませんでした。時間内に届かなかった回答は記録されず、後から送ることもできません。通信の不具合などがあった場合は、担当者にお問い合わせください。`,
      finished: (answers: number) =>
        `この端末の${count(answers)}問の回答は、保存を確認できないまま、別の画面で検査が完了しました。完了した時点の回答で採点します。`,
    },
    signOut: 'ログアウト',
    unsentTitle: 'ログアウトしますか？',
    unsentBody: (answers: number) =>
      `未送信の回答が${count(answers)}問あります。いまログアウトすると、この回答は失われます。`,
    signOutAnyway: 'ログアウトする',
  },
  survey: {
    notYet: 'アンケートには、すべての検査が終わってから回答できます。',
    lead: '回答は、IDやお名前とともに企業に届きます。検査の得点には影響しません。',
    answer: '回答',
    skip: '回答しない',
    textHint: (max: number) => `${count(max)}文字以内`,
    send: '回答を送信する',
    sent: 'アンケートの回答を受け付けました。ご協力ありがとうございました。',
  },
  guide: {
    title: '受検ガイド',
    part: (name: string, code: string) => `${name}（${code}）`,
    questionCount: '設問数',
    questions: (questions: number) => `${count(questions)}問`,
    duration: '所要時間の目安',
    minutes: (minutes: number) => `約${count(minutes)}分`,
    timeLimit: '制限時間',
    exactMinutes: (minutes: number) => `${count(minutes)}分`,
    timed: '開始すると時間を計り始めます。画面を閉じても、時間は止まりません。',
    running: '時間は進んでいます。画面を閉じても、時間は止まりません。',
    cutShort: (label: string, planned: string) =>
      `受検期間の終了が近いため、回答できる時間が通常（${label}：${planned}）より短くなります。`,
    shortened: {
      title: '短い時間で開始しますか？',
      body: (time: string) =>
        `受検期間の終了が近いため、いま開始しても回答できるのは${time}です。受検できるのは1回だけで、時間になると途中でも終了します。期限の延長を希望する場合は、開始せずに担当者にお問い合わせください。`,
      start: 'この時間で開始する',
    },
    /** Other languages warn here that the questions are in Japanese. Japanese needs no such warning. */
    otherLanguage: '',
    rulesTitle: '回答のしかた',
    sample: 'この検査の設問は見本です。信頼性・妥当性の検証は行われていません。',
    start: '検査を開始する',
    resume: '続きから再開する',
  },
  take: {
    title: (partName: string, page: number, pages: number) => `${partName} ${page}/${pages}`,
    page: 'ページ',
    leads: {
      pair: 'AとBを読み、ふだんの自分に近いほうを選んでください。',
      rating: '文を読み、ふだんの自分に最も近いものを選んでください。',
      choice: '答えを1つ選んでください。わからない設問は、とばして進めます。',
    } satisfies Record<QuestionFormat, string>,
    question: (number: number) => `問${number}`,
    unanswered: (questions: number) => `未回答が${count(questions)}問あります`,
    allAnswered: 'このページは回答済みです',
    statuses: { saved: '保存済み', saving: '保存中…', offline: 'オフライン' },
    offline: '通信が戻ると自動で保存します。画面を閉じずに、回答を続けてください。',
    offlineFinishing: '通信が戻ると自動で完了します。画面を閉じずにお待ちください。',
    timeLeft: '残り時間',
    timeUnconfirmed: '通信が戻るまで確認できません。実際はこれより短い場合があります。',
    minutesLeft: (minutes: number) => `残り時間が${minutes}分を切りました。`,
    timeUp: '時間になりました。回答を送信しています。画面を閉じずにお待ちください。',
    outdated: '別の画面で変更された回答を反映しました。確認して、もう一度「完了」を押してください。',
    back: '前のページに戻る',
    next: '次のページ',
    finish: '完了',
    finishing: '送信中…',
  },
  timeUp: {
    title: '時間切れ',
    body: '時間になったため、この検査は終了しました。時間内に届いた回答は保存されています。',
    unscored: '未回答の設問があるため、この検査の結果は出ません。',
    late: (answers: number) =>
      `${count(answers)}問の回答は、時間内に保存を確認できませんでした。時間を過ぎて届いた回答は記録されません。`,
    hint: '通信の不具合などで受検できなかった場合は、担当者にお問い合わせください。',
  },
  otherTab: {
    title: '別のタブで操作中',
    body: 'この検査が別のタブで操作されたため、このタブでの回答を止めました。',
    hint: '回答できるタブは1つだけです。ここまでの回答は、続けるタブに引き継がれます。',
    takeBack: 'このタブで続ける',
  },
  blanks: {
    body: (questions: string[]) => `${questions.join('、')}が未回答です。完了すると、回答を変更できません。`,
    back: '回答に戻る',
    finish: 'このまま完了する',
  },
  conflict: {
    title: '回答の確認',
    body: '別の画面で、同じ設問に違う回答が保存されています。どちらを残すか選んでください。',
    question: '設問',
    mine: 'この画面',
    theirs: '別の画面',
    keepMine: 'この画面の回答を残す',
    keepTheirs: '別の画面の回答を残す',
  },
  completion: {
    title: '検査終了',
    thanks: 'お疲れ様でした。以上で検査終了となります。',
    checkMenu: '未受検の検査がないかメニュー画面に移動し、確認してください。',
    warning:
      '通信の状況により、まれに検査が終了していないことがあります。必ずメニューに戻り、未受検の検査がないか確認してください。',
    remaining: (parts: number) => `残りの検査が${count(parts)}件あります。メニューから受検してください。`,
    missed: (codes: string[]) =>
      `${codes.join('、')}は、未受検のまま受検期間が終了しました。受検を希望する場合は、担当者にお問い合わせください。`,
    strength: 'あなたの持ち味：',
    cardHeadings: ['あなたの傾向', '仕事で生きる場面', 'ヒント'],
  },
  withdrawn: {
    title: '検査の公開停止',
    body: 'この検査は公開が停止されたため、受検を続けられません。担当者にお問い合わせください。',
    unsent: (answers: number) => `この端末の${count(answers)}問の回答は、保存を確認できませんでした。`,
  },
  invalidUrl: {
    title: 'URLの誤り',
    body: '指定されたURLに誤りがあります。担当者にお問い合わせください。',
    hint: 'メールのURLが途中で改行されていると、正しく開けないことがあります。',
  },
  notOpen: {
    title: '受検期間前',
    body: 'この検査はまだ始まっていません。受検期間になってから、もう一度開いてください。',
  },
  closed: {
    unsent: (answers: number) =>
      `この端末に残っている${count(answers)}問の回答は、受検期間内に保存を確認できませんでした。期間を過ぎて届いた回答は記録されません。`,
    title: '受検期間終了',
    body: 'この検査の受検期間は終了しました。ご不明な点は、担当者にお問い合わせください。',
  },
  error: {
    title: 'エラー',
    hint: '保存済みの回答は失われません。解決しない場合は、担当者にお問い合わせください。',
    retry: 'もう一度試す',
    backToQuestions: '回答に戻る',
  },
};

export type Messages = typeof ja;
