import type { ScheduleIssue } from '../../domain/interviews/schedule.ts';
import { formatCount } from '../../domain/japanese/counts.ts';
import { type FieldError, problem } from './define.ts';

export const interviewProblems = {
  interviews_invalid: problem<{ errors: (ScheduleIssue & FieldError)[]; errorCount: number }>(
    422,
    ({ errors: [first], errorCount }) => {
      const place = [first?.row && `${first.row} 行目`, first?.column].filter(Boolean).join('・');
      return `予定表にエラーが${formatCount(errorCount)}件あるため、何も登録していません。${place && `${place}：`}${first?.message}`;
    },
  ),
  interview_exists: problem(
    409,
    '同じ面接官と受検者の面接が、その日にすでにあるため、何も変更していません。別の日か面接官を選ぶか、どちらかの割り当てを解除してください。',
  ),
  interview_rated: problem(
    409,
    '評価済みの面接は、面接官を変更できません。別の面接官にも評価してもらうには、その方を新しく割り当ててください。',
  ),
  rating_outdated: problem(
    409,
    'この評価は、別の画面で保存されています。最新の内容を読み込んでから、もう一度保存してください。',
  ),
  own_rating_first: problem(
    409,
    'ほかの面接官の評価を含むため、この方の面接を担当するアカウントでは、評価を提出するまで出力できません。先に評価を提出するか、ほかのオーナーに依頼してください。',
  ),
};
