import { problem } from './define.ts';

export const assistanceProblems = {
  test_closed_out: problem(
    409,
    '締め切った検査では受検できません。先に検査一覧で、締め切りを取り消してください。',
  ),
  deadline_needed: problem(409, '受検期間が終わっています。先に、この方の個別の期限を設定してください。'),
  sitting_set_aside: problem(
    409,
    'この受検は、すでにやり直しになっています。画面を更新して確認してください。',
  ),
  retake_not_waiting: problem(
    409,
    'この再受検は、すでに始まっているか、取り消されています。画面を更新して確認してください。',
  ),
  retake_needed: problem(
    409,
    '採点済みの受検はリセットできません。もう一度受けてもらうには、再受検を許可してください。',
  ),
  reset_suffices: problem(
    409,
    'この受検にはまだ結果がありません。ライセンスを使わないリセットでやり直せます。',
  ),
};
