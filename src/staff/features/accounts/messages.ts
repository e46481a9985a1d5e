import type { Duty } from '../../../domain/access/abilities.ts';
import { idleHours, maxAdmins, resetLinkMinutes, signInHours } from '../../../domain/access/limits.ts';

export const dutyLabels: Record<Duty, string> = { owner: 'オーナー', viewer: '閲覧者', setup: '設定担当' };

export const dutyHints: Record<Duty, string> = {
  owner: 'アカウントの管理を含む、すべての操作ができます。',
  viewer:
    '面接官向けです。面接を割り当てた受検者だけを、面接日の前後に閲覧・評価できます。受検者のメモの閲覧、変更、一括出力はできません。',
  setup: '検査の準備を担当します。受検者の個人情報は表示されません。',
};

export const accounts = {
  signIn: 'ログイン',
  loginId: 'User ID',
  password: 'PASSWORD',
  failed: 'LOGIN ERROR',
  forExaminees: '受検される方は、案内に記載されたURLまたはQRコードからお進みください。',

  fields: {
    loginId: 'ログインID',
    loginIdHint: '4文字以上8文字以下で入力してください。半角の英字と数字が使えます。',
    password: 'パスワード',
    keepPassword: '空欄のままにすると変更しません。',
    currentPassword: '現在のパスワード',
    newPassword: '新しいパスワード',
    name: '氏名',
    email: 'メールアドレス',
    emailHint: 'パスワードを忘れたときの案内をお送りします。',
    duty: '権限',
    company: '企業名',
    unset: '未設定',
  },

  list: {
    title: 'アカウント管理',
    adminTitle: '企業情報変更',
    label: 'アカウント一覧',
    lead: '担当者ごとにアカウントを分けると、誰が何を見たかを記録に残せます。面接官は閲覧者として追加します。',
    adminLead: `システム管理者は${maxAdmins}名まで登録できます。`,
    full: `上限の${maxAdmins}名に達しています。`,
    add: 'アカウントを追加',
    added: '登録に成功しました',
    edit: '編集',
    editTitle: 'アカウントの編集',
    update: '更新',
    updated: '更新成功',
    firstOwner: '代表',
    oneself: '自分',
    remove: '削除',
    removeWarning: (who: string) =>
      `${who}を削除します。すぐにログインできなくなり、元に戻せません。これまでの記録には氏名が残ります。`,
    removed: '削除を行いました。',
    clearWarning: (who: string) =>
      `${who}の2段階認証を解除し、すべての端末からログアウトさせます。本人からの依頼であることを確かめてください。`,
    who: ({ name, loginId }: { name: string; loginId: string }) => `${name}（${loginId}）`,
  },

  createdApiKeys: {
    lead: (count: number) =>
      `このアカウントが発行したAPIキーが${count}件あります。キーは、アカウントを削除したり引き継いだりしたあとも使えます。`,
    revoke: 'これらのAPIキーを無効にする',
    revokeHint: 'キーを使うシステムは、すぐに接続できなくなります。1件ずつ選ぶには「API連携」を開きます。',
  },

  viewer: {
    open: '検査全体を見せる',
    reach: (count: number) => (count > 0 ? `検査全体 ${count}件と、面接する受検者` : '面接する受検者のみ'),
    title: (name: string) => `${name} さんが全員を閲覧できる検査`,
    label: '検査の割り当て',
    lead: '面接官には、ここでの設定は不要です。受検者の一覧の「面接官を割り当てる」で、担当する方だけを見せられます。チェックを付けた検査は、全員を期限なく閲覧できるようになります。変更はすぐに保存されます。',
    search: '検査名・顧客名',
    test: '検査名',
    customer: '顧客名',
    period: '受検期間',
    empty: '該当する検査はありません',
    emptyNext: '検索の条件を変えるか、先に検査を登録してください。',
  },

  own: {
    title: 'アカウント設定',
    passwordTitle: 'パスワードの変更',
    changePassword: 'パスワードを変更',
    passwordChanged: 'パスワードを変更しました。ほかの端末からはログアウトしました。',
  },

  secondFactor: {
    title: '2段階認証',
    on: '有効',
    off: '未設定',
    lead: 'ログインのときに、パスワードに加えて、スマートフォンの認証アプリに表示される確認コードを使います。',
    codesLeft: (count: number) =>
      `未使用のリカバリーコードは${count}個です。少なくなったら、解除してから設定し直してください。`,
    begin: '2段階認証を設定',
    scan: '認証アプリでQRコードを読み取るか、キーを入力してください。',
    qrName: '認証アプリ用のQRコード',
    key: 'キー',
    code: '確認コード',
    codeHint: '認証アプリに表示された6桁の数字です。',
    signInHint: '認証アプリの6桁の数字か、リカバリーコードを入力します。',
    confirm: '有効にする',
    recoveryCodes: 'リカバリーコード',
    keepCodes:
      '認証アプリを使えないときに、確認コードの代わりに1回ずつ使えます。この画面を閉じると二度と表示されません。安全な場所に控えてください。',
    kept: '控えたので閉じる',
    disable: '2段階認証を解除',
    disableSubmit: '解除する',
    disabled: '2段階認証を解除しました。',
  },

  reset: {
    link: 'パスワードをお忘れの方',
    title: 'パスワードの再設定',
    lead: 'アカウントに登録されたメールアドレスに、再設定用のURLをお送りします。',
    request: '再設定メールを送信',
    requested: `入力されたログインIDにメールアドレスが登録されていれば、再設定用のURLをお送りします。有効期限は${resetLinkMinutes}分です。届かない場合は、迷惑メールのフォルダーを確認するか、管理者にお問い合わせください。`,
    noMailLead: 'このシステムはメールを送信しない設定です。再設定を申し込んでから、管理者にご連絡ください。',
    requestWithoutMail: '再設定を申し込む',
    notSent: `メールは送信されていません。${resetLinkMinutes}分以内に、管理者にパスワードの再設定を依頼してください。`,
    noToken: 'URLが途中で切れています。メールに記載されたURLの全体を開いてください。',
    save: 'パスワードを設定',
    done: 'パスワードを変更しました。新しいパスワードでログインしてください。',
    again: '再設定をもう一度申し込む',
    toSignIn: 'ログイン画面に戻る',
  },

  status: {
    staffTitle: '管理者ログイン状況',
    staffLead: `管理画面にログイン中の端末です。ログインは、${idleHours}時間操作がないとき、または${signInHours}時間後に終了します。`,
    staffSearch: 'ID・氏名・企業名',
    examineeTitle: '受検者ログイン状況',
    examineeLead: 'ログアウトせずに画面を閉じた方も、ログインの有効期限が切れるまで表示されます。',
    examineeSearch: '受検者・検査・顧客',
    role: '種別',
    all: 'すべて',
    since: 'ログイン日時',
    lastSeen: '最終操作',
    address: 'IPアドレス',
    current: 'この端末',
    forceOut: '強制ログアウト',
    forceOutWarning: (who: string) =>
      `${who}のこのログインを終了します。保存していない入力は失われます。再びログインさせないためには、パスワードも変更してください。`,
    forcedOut: 'ログアウトさせました。',
    empty: '該当するログインはありません',
    emptyNext: '検索の条件を変えるか、時間をおいて開き直してください。',
  },
};
