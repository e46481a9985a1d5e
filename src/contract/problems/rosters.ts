import type { PaperFault } from '../../domain/paper/check-rows.ts';
import type { RosterIssue, RosterReading } from '../../domain/rosters/reading.ts';
import { type FieldError, problem } from './define.ts';

type Refusal = Omit<RosterReading, 'errors'> & { errors: (RosterIssue & FieldError)[] };

export const rosterProblems = {
  roster_invalid: problem<Refusal>(422, ({ errors }) => {
    const [first] = errors;
    const place = first?.row ? `${first.row} 行目：` : '';
    return `名簿にエラーが${errors.length}件あるため、何も登録していません。${place}${first?.message}`;
  }),
  roster_unconfirmed: problem<Refusal>(
    422,
    ({ errors }) =>
      `受検結果、メールアドレス、配布済みのIDや個別リンクのある${errors.length}名の氏名かIDが変わるため、何も登録していません。プレビューで内容を確認してください。（APIでは confirmRenames=true を指定します）`,
  ),
  roster_outdated: problem(
    409,
    '内容を確認した後に、受検の開始やほかの人の操作で受検者の情報か項目の設定が変わったため、何も登録していません。もう一度、内容を確認してください。',
  ),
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
