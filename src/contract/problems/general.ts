import { type FieldError, problem } from './define.ts';

export const generalProblems = {
  malformed_request: problem(400, 'リクエストを読み取れません。UTF-8 の正しい JSON で送信してください。'),
  not_signed_in: problem(401, 'ログインしていないか、有効期限が切れました。もう一度ログインしてください。'),
  forbidden: problem(403, 'この操作を行う権限がありません。必要な場合は、管理者に依頼してください。'),
  cross_site_request: problem(
    403,
    'ほかのサイトからの操作は受け付けません。画面を開き直して操作してください。',
  ),
  page_unnamed: problem(403, 'このアドレスは直接は開けません。画面を開き直して、そこから操作してください。'),
  signed_in_as_other: problem(
    409,
    'このブラウザで別の方がログインしたため、この画面の操作は行っていません。続けるには、もう一度ログインしてください。',
  ),
  not_found: problem(404, '指定されたデータが見つかりません。URLやIDを確認してください。'),
  body_too_large: problem(413, '送信されたデータが上限の1MBを超えています。内容を減らしてください。'),
  unsupported_media_type: problem(415, 'Content-Type を application/json にして送信してください。'),
  invalid_input: problem<{ errors: FieldError[] }>(
    422,
    ({ errors }) => `入力内容を確認してください。${errors[0]?.message ?? ''}`,
  ),
  internal_error: problem(500, 'サーバーでエラーが発生しました。時間をおいて、もう一度お試しください。'),
  unavailable: problem<{ retryAfterSeconds: number }>(
    503,
    () => 'ただいま混み合っているか、メンテナンス中です。少し待ってから、もう一度お試しください。',
  ),
  disk_full: problem(
    507,
    'サーバーの保存領域に空きがないため、保存できませんでした。システムの管理者に連絡してください。',
  ),
  edit_conflict: problem(
    409,
    'ほかの人が先にこのデータを更新したため、保存していません。画面を再読み込みして、最新の内容を確認してください。',
  ),
  too_many_requests: problem<{ retryAfterSeconds: number }>(
    429,
    () => '同時に実行している操作が多すぎます。先の操作が終わってから、もう一度お試しください。',
  ),
  too_many_attempts: problem<{ retryAfterSeconds: number; isStaff?: boolean }>(
    429,
    ({ retryAfterSeconds, isStaff }) => {
      const wait = `失敗が続いたため、このIDでの操作を一時的に止めています。${Math.ceil(retryAfterSeconds / 60)}分後にもう一度お試しください。`;
      const waysIn =
        '以前にログインした別のブラウザを使うか、パスワードを再設定すると、待たずにログインできます。';
      if (isStaff) return `${wait}${waysIn}再設定できない場合は、アカウントの管理者にお問い合わせください。`;
      return `${wait}お急ぎの場合や、正しく入力してもログインできない場合は、ページ下部の担当者にお問い合わせください。`;
    },
  ),
};
