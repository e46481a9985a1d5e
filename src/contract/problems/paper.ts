import type { PaperFault } from '../../domain/paper/check-rows.ts';
import { problem } from './define.ts';

export const paperProblems = {
  paper_invalid: problem<{ faults: PaperFault[]; importedCount: number }>(
    422,
    ({ faults, importedCount }) => {
      const [first] = faults;
      const place = first?.row ? `${first.row} 行目：` : '';
      const result =
        importedCount > 0 ? `${importedCount}名を取り込んだところで止めました` : '何も登録していません';
      return `回答の表にエラーが${faults.length}件あるため、${result}。${place}${first?.message}`;
    },
  ),
  paper_test_closed_out: problem(
    409,
    '締め切った検査には、回答を取り込めません。検査一覧で締め切りを取り消してから、もう一度お試しください。',
  ),
};
