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
    '内容を確認した後に、受検の開始やほかの人の操作で受検者の情報が変わったため、何も登録していません。もう一度、内容を確認してください。',
  ),
};
