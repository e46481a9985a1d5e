import { problem } from './define.ts';

export const testProblems = {
  allowance_exceeded: problem<{ needed: number; remaining: number }>(
    409,
    ({ needed, remaining }) =>
      `検査の登録枠が足りません（必要数 ${needed}、残り ${remaining}）。` +
      '受検者数を減らすか、パートナーの担当者に登録枠の追加をご依頼ください。',
  ),
  // A customer is not told how many licences its partner has.
  partner_out_of_licences: problem<{ instrument: string }>(
    409,
    ({ instrument }) =>
      `${instrument}のライセンスを確保できません。受検者数を減らすか、パートナーの担当者にお問い合わせください。`,
  ),
  undo_expired: problem<{ days: number }>(
    409,
    ({ days }) => `削除から${days}日を過ぎたため、この検査は元に戻せません。検査を登録し直してください。`,
  ),
  application_settled: problem(
    409,
    'この申込は、すでに承認、却下または取り下げが済んでいます。画面を再読み込みして、状態を確認してください。',
  ),
};
