// The specification's route table, written out here so that the app's own list cannot vouch for itself.

export const roles = ['admin', 'partner', 'customer'] as const;
export type Role = (typeof roles)[number];

const admin: readonly Role[] = ['admin'];
const sellers: readonly Role[] = ['admin', 'partner'];

/** The path, who may open it, its heading, and words that show only once its data has arrived. */
type StaffRoute = [path: string, admitted: readonly Role[], heading: string, content: string];

export const staffRoutes: StaffRoute[] = [
  ['/home', roles, 'ホーム', '今日の確認事項'],
  ['/list', admin, 'パートナー一覧', '販売可能数'],
  ['/partnerRegist', admin, '企業情報変更', '2段階認証'],
  ['/searchExamlog', admin, '検査ログ', '件 登録'],
  ['/searchPdflog', admin, 'PDF出力ログ', 'PFS プロフィール'],
  ['/examRowData', admin, '検査種別ローデータ', '行動価値検査'],
  ['/addPartner', admin, '新規パートナー登録', '行動価値用要素名'],
  ['/editPartner/:partner', admin, 'パートナー情報変更', '行動価値用要素名'],
  ['/editPartner/:partner', ['partner'], '企業情報変更', '行動価値用要素名'],
  ['/searchExam', roles, '受検者検索', '受検日時'],
  ['/partnerEdit/:partner', sellers, '企業情報変更', '行動価値用要素名'],
  ['/customerList/:partner', sellers, '顧客一覧', '処理数'],
  ['/customerAdd/:partner', sellers, '新規顧客登録', '利用できる機能'],
  ['/customerDown/:partner', sellers, 'ダウンロード', '価格表.txt'],
  ['/pdflogo/:partner', sellers, 'PDFロゴ登録', 'ロゴは未登録です'],
  ['/testExec/:partner', sellers, '実施件数確認', '架空の採用検査'],
  ['/customerEdit/edit/:partner', sellers, '顧客一覧', '処理数'],
  ['/customerEdit/edit/:partner/:customer', sellers, '顧客情報変更', 'ロゴは未登録です'],
  ['/customerEdit/edit/:partner/:customer/test', sellers, '企業情報変更', 'ロゴは未登録です'],
  ['/uploadView/:partner', admin, 'ファイル添付', '価格表.txt'],
  ['/uploadView/:partner', ['partner'], 'ダウンロード', '価格表.txt'],
  ['/uploadView/:partner/:customer', sellers, 'ファイル添付', '手引き.txt'],
  ['/testLists/:customer', roles, '検査一覧', '受付中'],
  ['/testLists/:customer/download', roles, 'ダウンロード', '手引き.txt'],
  ['/weightMaster/:customer', roles, '重み付けマスタ', '架空の営業職'],
  ['/weightMaster/:customer/edit/:weights', roles, '重み付けの編集', '挑戦'],
  ['/weightMaster/set/:customer', roles, '重み付けの登録', '挑戦'],
  ['/testAdd/:customer', roles, '検査登録', 'PDF選択'],
  ['/testEdit/:customer/edit/:test', roles, '検査の更新', 'PDF選択'],
  ['/testDelete/:customer/delete/:test', roles, '検査の削除', '「架空の採用検査」を削除します'],
  ['/testCopy/:customer/copy/:test', roles, '検査の複製', 'PDF選択'],
  ['/testQr/:customer/test/:test', roles, 'ID/QRコード', '/exam?k='],
  ['/testExamList/:customer/test/:test', roles, '受検者一覧', 'かみや あおい'],
  ['/testExamEdit/:customer/test/:test/exam/:examinee', roles, '受検者の編集', '1番の受検者'],
  ['/testExamList/:customer/test/:test/csvupload', roles, 'CSVアップロード', '名簿の書き方'],
  ['/testExamList/:customer/test/:test/pdf', roles, 'PDF一括ダウンロード', '予約された処理はありません'],
];

const testPages = ['trend', 'export', 'mail', 'norms', 'paper', 'exam/:examinee'];

/** The screens that the specification does not have, under a role that may open them. */
export const addedPaths = {
  admin: [
    '/account',
    '/adminLoginStatus',
    '/examLoginStatus',
    '/companyList',
    '/securityLog',
    '/licenseList',
    '/invoiceList',
    '/news',
    '/outbox',
    '/pdfList',
    '/instruments',
    '/instruments/upload',
    '/instruments/:version',
    '/instruments/:version/norms',
    '/instruments/:version/statistics',
    '/invoiceList/:partner',
    '/invoiceList/:partner/draft/2027-01',
    '/partnerAccounts/:partner',
    '/partnerIntegration/:partner',
    '/testApplications/:partner',
  ],
  customer: [
    '/interviews',
    '/candidates/:customer',
    '/decisions/:customer',
    '/customerInterviews/:customer',
    '/customerInterviews/:customer/import',
    '/customerInterviews/:customer/scales',
    '/customerInterviews/:customer/interviewers',
    '/trend/:customer',
    '/norms/:customer',
    '/fields/:customer',
    '/retention/:customer',
    '/customerAccounts/:customer',
    '/customerIntegration/:customer',
    '/testApply/:customer',
    '/testApply/:customer/new',
    ...testPages.map((page) => `/testExamList/:customer/test/:test/${page}`),
  ],
};

/** Screens that need an invoice, a norm or an interview. Their features' tests open them at a phone's width. */
export const pathsTestedElsewhere = [
  '/invoiceList/:id/:invoiceId',
  '/instruments/:id/norms/:normId',
  '/norms/:id/:versionId/:normId',
  '/interviews/:id',
];

type Route = [path: string, heading: string, content: string];

/** The same for everyone. The sign-in page comes last, since it signs out. */
export const openRoutes: Route[] = [
  ['/about', 'このシステムについて', '適性検査'],
  ['/error', 'エラーが発生しました', 'もう一度お試しください'],
  ['/forbidden', 'このページは表示できません', '権限がない'],
  ['/nowhere', 'ページが見つかりません', '指定されたURLに誤りがあります。担当者にお問い合わせください。'],
  ['/login', 'Mochiaji 管理画面', 'PASSWORD'],
];

export const openExamRoutes: Route[] = [
  ['/exam', 'ログイン', '生年月日'],
  ['/exam/browserUpdateHelp', 'ブラウザの更新方法', 'Firefox'],
  ['/exam/error', 'エラー', 'もう一度試す'],
  ['/exam/nowhere', 'URLの誤り', '指定されたURLに誤りがあります。担当者にお問い合わせください。'],
];

/** For a signed-in examinee alone. The completion page comes last, since it needs a finished part. */
export const examineeRoutes: Route[] = [
  ['/exam/profile', '個人情報の入力', '個人情報の取り扱い'],
  ['/exam/checkConfirm', '受検環境の確認', '環境をチェックする'],
  ['/exam/check', '環境チェックの結果', 'JavaScript'],
  ['/exam/list', '検査メニュー', 'PFS'],
  ['/exam/pfs/:part/guide', '受検ガイド', 'メニューに戻る'],
  ['/exam/pfs/:part/page/1/take', '行動価値検査', '問10'],
  ['/exam/pfs/:part/page/2/take', '行動価値検査', '問20'],
  ['/exam/pfs/:part/page/3/take', '行動価値検査', '問30'],
  ['/exam/pfs/:part/page/4/take', '行動価値検査', '問36'],
  ['/exam/pfs/:part/page/fin', '検査終了', 'お疲れ様でした。'],
];
