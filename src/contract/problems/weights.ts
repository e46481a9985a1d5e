import { problem } from './define.ts';

export const weightProblems = {
  too_many_weights: problem<{ limit: number }>(
    409,
    ({ limit }) => `重み付けは${limit}件まで登録できます。使わないものを削除してください。`,
  ),
  weights_not_found: problem(
    404,
    '選択した重み付けが見つかりません。削除された可能性があります。画面を再読み込みして、選び直してください。',
  ),
  weights_do_not_fit: problem(
    409,
    'この検査には、その重み付けと同じ要素の検査種別がありません。ほかの重み付けを選ぶか、選ばずに出力してください。',
  ),
};
