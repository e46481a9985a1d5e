import { problem } from './define.ts';

export const reportProblems = {
  report_not_ready: problem(
    409,
    '受検が終わっていないため、PDFを作成できません。受検の完了後にお試しください。',
  ),
  report_without_result: problem(
    409,
    '時間切れなどで採点された結果がないため、PDFを作成できません。個別の期限を設定すると、続きから受検できます。',
  ),
  nothing_sat: problem(
    409,
    '受検した検査がないため、証明書を作成できません。個別の期限を設定すると、受検できます。',
  ),
  group_changed: problem(409, '作成中に、対象の方のデータが消去されました。もう一度作成してください。'),
};
