import { maxAdmins } from '../../domain/access/limits.ts';
import { type FieldError, problem } from './define.ts';

export const accountProblems = {
  sign_in_failed: problem(401, 'ログインIDまたはパスワードが違います。確認して、もう一度入力してください。'),
  code_required: problem(401, '2段階認証が設定されています。認証アプリの確認コードを入力してください。'),
  wrong_code: problem(
    401,
    '確認コードが違うか、すでに使われています。認証アプリに表示される次のコードを入力してください。',
  ),
  source_paused: problem<{ retryAfterSeconds: number }>(
    429,
    ({ retryAfterSeconds }) =>
      `同じネットワークからの試行が続いたため、受け付けを一時的に止めています。${Math.ceil(retryAfterSeconds / 60)}分後にもう一度お試しください。以前にログインしたブラウザからは、今もログインできます。`,
  ),
  login_id_taken: problem<{ errors: FieldError[] }>(
    409,
    'ログインIDが重複しています。別のログインIDを入力してください。',
  ),
  too_many_admins: problem(
    409,
    `管理者は${maxAdmins}名まで登録できます。追加するには、使っていない管理者を削除してください。`,
  ),
  last_admin: problem(409, '最後の管理者は削除できません。先に別の管理者を追加してください。'),
  first_owner: problem(
    409,
    '代表アカウントは、削除も権限の変更もできません。担当者が替わる場合は、氏名とパスワードを変更してください。',
  ),
  own_account: problem(409, '自分のアカウントには、この操作を行えません。ほかのオーナーに依頼してください。'),
  not_a_viewer: problem(409, '検査を割り当てられるのは閲覧者だけです。先に権限を変更してください。'),
  second_factor_on: problem(409, '2段階認証は設定済みです。設定し直すには、先に解除してください。'),
  second_factor_not_begun: problem(409, '設定中の2段階認証がありません。設定を最初からやり直してください。'),
  reset_link_invalid: problem(
    410,
    'このリンクは、有効期限が切れたか、すでに使われています。このリンクで再設定した直後であれば、新しいパスワードでログインできます。できない場合は、パスワードの再設定をもう一度申し込んでください。',
  ),
};
