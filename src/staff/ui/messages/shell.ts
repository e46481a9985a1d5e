export const shell = {
  product: 'Mochiaji',
  title: (systemName: string) => `${systemName} 管理画面`,
  admin: 'システム管理者',
  ownAccount: 'アカウント',
  signOut: 'ログアウト',
  skipToContent: '本文へ移動',
  breadcrumbs: '現在の位置',
  home: 'HOME',
  toHome: 'ホームに戻る',
  reload: 'ページを再読み込み',
  reloadRefused: '連続リロードは禁止されています。エラーページに遷移します。',
  menus: {
    admin: '管理者メニュー',
    partner: 'パートナーメニュー',
    customer: '検査メニュー',
  },
  groups: {
    top: '',
    companies: '取引先',
    tests: '検査',
    selection: '選考',
    results: '受検結果',
    analysis: '分析',
    sales: '販売・請求',
    instruments: '検査の内容',
    messages: '連絡',
    logs: '記録',
    settings: '設定・資料',
  },
  adminButtons: 'よく使う管理画面',
  wholeSystem: 'システム全体',
  upToAdmin: 'システム全体へ戻る',
  upToPartner: 'パートナーへ戻る',
  testTabs: {
    label: '検査のページ',
    screens: (tab: string) => `${tab}のページ`,
    examinees: '受検者',
    invitations: '案内',
    analysis: '分析',
    files: 'ファイル',
    settings: '設定',
  },

  interrupted: {
    title: '再ログイン',
    causes: {
      not_signed_in: 'ログアウトしたか、ログインの有効期限が切れたため、この画面を隠しています。',
      signed_in_as_other: 'このブラウザで別のアカウントがログインしたため、この画面を隠しています。',
    },
    kept: 'この画面を開いていたアカウントでログインすると、入力中の内容のまま続けられます。ほかのアカウントでログインするか、ページを再読み込みすると、入力中の内容は消えます。',
    leave: '破棄して、ログイン中のアカウントで開く',
    notDone:
      'ログインが切れていたため、今の送信は受け付けられていません。もう一度お試しください。二重に行われることはありません。',
  },
  error: {
    title: 'エラーが発生しました',
    detail:
      '画面を表示できませんでした。時間をおいて、もう一度お試しください。続く場合は、管理者にお問い合わせください。',
  },
  loadFailure: {
    title: '画面を読み込めませんでした',
    detail:
      '通信が途切れたか、システムが更新された可能性があります。接続を確認して、ページを再読み込みしてください。',
  },
  forbidden: {
    title: 'このページは表示できません',
    detail: '表示する権限がないか、データが存在しません。必要な場合は、管理者にお問い合わせください。',
  },
  invalidUrl: {
    title: 'ページが見つかりません',
    detail: '指定されたURLに誤りがあります。担当者にお問い合わせください。',
  },
  about: {
    title: 'このシステムについて',
    paragraphs: [
      'Mochiaji（持ち味）は、適性検査の登録から受検、採点、結果の出力までを行うシステムです。',
      '「見本」と表示される検査の設問はAIモデルが作成したもので、実際の受検者による検証は行っていません。検査の結果だけを根拠に、採否や配置などを決めないでください。',
      '画面に表示される日時は、すべて日本時間です。',
      'Mochiaji は、MITライセンスのオープンソースソフトウェアです。',
    ],
  },
};
