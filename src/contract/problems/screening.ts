import { formatPeople } from '../../domain/japanese/counts.ts';
import { problem } from './define.ts';

export const screeningProblems = {
  scores_not_comparable: problem<{ column: string; label: string }>(
    409,
    ({ label }) =>
      `「${label}」は、検査によって版、基準集団、重み付け、制限時間のいずれかが異なるため、そのままでは比べられません。同じ条件の検査に絞るか、違いを承知のうえでまとめて扱う（poolsUnlikeScores）よう指定してください。`,
  ),
  not_a_ground: problem<{ label: string }>(
    422,
    ({ label }) => `「${label}」は、合否の基準にできません。条件から外してください。`,
  ),
  cutoff_outdated: problem(
    409,
    '確認した後に、対象の人か、その得点や合否が変わりました。何も変更していません。最新の内容を確認して、もう一度お試しください。',
  ),
  nobody_to_decide: problem(
    409,
    'この条件では、合否が未指定の人がいません。条件か合格ラインを見直してください。',
  ),
  decision_undone: problem(409, 'この判定は、すでに取り消されています。画面を再読み込みしてください。'),
  decided_test_deleted: problem(
    409,
    'この判定の対象に、削除した検査があります。検査を元に戻してから、取り消してください。',
  ),
  too_many_candidates: problem<{ limit: number }>(
    409,
    ({ limit }) => `一度に扱えるのは${formatPeople(limit)}までです。検査か条件を絞ってください。`,
  ),
  too_many_views: problem<{ limit: number }>(
    409,
    ({ limit }) => `ビューは${limit}件まで保存できます。使わないものを削除してください。`,
  ),
};
