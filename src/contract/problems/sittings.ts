import type { Answers } from '../../domain/instruments/pack.ts';
import { formatDateTime } from '../../domain/time/tokyo.ts';
import { problem } from './define.ts';

interface Period {
  startsAt: string;
  endsAt: string;
}

const period = ({ startsAt, endsAt }: Period): string =>
  `${formatDateTime(startsAt)}〜${formatDateTime(endsAt)}`;

export const sittingProblems = {
  unknown_test: problem(404, '指定されたURLに誤りがあります。担当者にお問い合わせください。'),
  test_not_open: problem<Period>(
    403,
    (dates) => `この検査はまだ始まっていません。受検期間（${period(dates)}）にもう一度開いてください。`,
  ),
  test_closed: problem<Period>(
    403,
    (dates) => `この検査の受検期間（${period(dates)}）は終了しました。担当者にお問い合わせください。`,
  ),
  exam_sign_in_failed: problem(
    401,
    'IDまたは生年月日が違います。IDの大文字と小文字にも注意して、もう一度入力してください。ご本人専用のURLやQRコードを案内されている場合は、そこから開いてください。',
  ),
  exam_sign_in_limited: problem<{ retryAfterSeconds: number }>(
    429,
    () =>
      'ログインできませんでした。案内にあるIDまたはURLと、生年月日を確認して、もう一度お試しください。正しく入力してもログインできない場合は、担当者にお問い合わせください。',
  ),
  id_sign_in_paused: problem<{ retryAfterSeconds: number }>(
    429,
    ({ retryAfterSeconds }) =>
      `この検査でログインの失敗が続いたため、IDでのログインを一時的に止めています。ご本人専用のURLやQRコードがあれば、そちらを開いてください。ない場合は、担当者に連絡するか、${Math.ceil(retryAfterSeconds / 60)}分後にもう一度お試しください。`,
  ),
  birth_date_wrong: problem(
    401,
    '生年月日が違います。もう一度入力してください。正しく入力してもログインできない場合は、担当者にお問い合わせください。',
  ),
  link_invalid: problem(
    401,
    'このURLは使えません。途中で切れているか、再発行されています。最新の案内を確認するか、担当者にお問い合わせください。',
  ),
  link_required: problem(
    403,
    'この検査はIDではログインできません。案内にあるご本人専用のURLを開いてください。',
  ),
  preview_unavailable: problem(409, '非表示の顧客の検査はプレビューできません。顧客を表示に戻してください。'),
  birth_date_unconfirmed: problem(409, 'この生年月日を登録します。間違いがないか確認してください。'),
  taken_over: problem(
    409,
    '別の端末でログインされました。この端末で続けるには、もう一度ログインしてください。',
  ),
  consent_required: problem(409, '受検の前に、個人情報の取り扱いへの同意とプロフィールの入力が必要です。'),
  part_not_started: problem(409, 'この検査はまだ開始されていません。メニューから開始してください。'),
  part_finished: problem(409, 'この検査はすでに完了しています。回答は変更できません。'),
  part_timed_out: problem(
    409,
    '時間切れのため、この検査は終了しました。時間内に届いた回答は保存されています。ご不明な点は、担当者にお問い合わせください。',
  ),
  part_not_finished: problem(409, 'この検査はまだ完了していません。メニューから回答を続けてください。'),
  feedback_unavailable: problem(
    409,
    'ダウンロードできる結果がありません。すべての検査を終えている場合は、担当者にお問い合わせください。',
  ),
  parts_remaining: problem(409, '未受検の検査があります。すべての検査を終えてから、もう一度お試しください。'),
  questionnaire_mismatch: problem(
    422,
    '回答が現在のアンケートと合いません。質問が変更された可能性があります。質問を確認して、もう一度送信してください。',
  ),
  sitting_replaced: problem(409, 'この検査はやり直しになりました。メニューから開き直してください。'),
  stale_seq: problem<{ seq: number; answers: Answers }>(
    409,
    'より新しい回答が保存されています。保存済みの回答を確認して、送り直してください。',
  ),
  unanswered_questions: problem<{ unanswered: number[] }>(
    422,
    ({ unanswered }) =>
      `未回答の設問が${unanswered.length}問あります。問${unanswered[0]}から回答してください。`,
  ),
};
