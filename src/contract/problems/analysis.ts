import { formatPeople } from '../../domain/japanese/counts.ts';
import { maxStudySize } from '../../domain/statistics/limits.ts';
import { problem } from './define.ts';

interface TableFault {
  row: number | null;
  column: string | null;
  message: string;
}

export const analysisProblems = {
  norm_refused: problem<{ reason: string }>(422, ({ reason }) => `基準集団を作成できません。${reason}`),
  norm_too_large: problem(
    422,
    `基準集団に含められるのは${formatPeople(maxStudySize)}までです。対象の検査を絞ってください。`,
  ),
  norm_table_invalid: problem<{ faults: TableFault[] }>(
    422,
    '回答の表に誤りがあるため、基準集団を作成していません。修正して、もう一度お試しください。',
  ),
  nobody_scored: problem<{ testName: string }>(
    409,
    ({ testName }) => `「${testName}」には、採点済みの受検者がいません。受検が終わってからお試しください。`,
  ),
  tests_not_comparable: problem(
    409,
    '同じ顧客の、同じ検査種別・同じ版の検査どうしでなければ比較できません。別の検査を選んでください。',
  ),
  standard_scores_needed: problem(
    409,
    'この検査には基準集団がなく、素点しかないため、重み付けを提案できません。基準集団を選んで再採点してください。',
  ),
  proposal_refused: problem<{ reason: string }>(422, ({ reason }) => `重み付けを提案できません。${reason}`),
  too_many_weights: problem<{ limit: number }>(
    409,
    ({ limit }) => `重み付けは${limit}件まで登録できます。使わないものを削除してください。`,
  ),
  weights_not_found: problem(
    404,
    '選択した重み付けが見つかりません。削除された可能性があります。画面を再読み込みして、選び直してください。',
  ),
  no_behaviour_values: problem(
    409,
    'この職種プロファイルは行動価値の12要素に重みがないため、この出力には使えません。適合度は、候補者の一覧で確認・出力してください。',
  ),
  weights_do_not_fit: problem(
    409,
    'この検査には、その重み付けと同じ要素の検査種別がありません。ほかの重み付けを選ぶか、選ばずに出力してください。',
  ),
};
