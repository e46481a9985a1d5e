import { problem } from './define.ts';

export const companyProblems = {
  customer_has_visible_tests: problem<{ count: number }>(
    409,
    ({ count }) =>
      `表示中の検査が${count}件あるため、この顧客を非表示にできません。先に「検査一覧」で、すべての検査を非表示にしてください。`,
  ),
  customer_has_tests: problem<{ count: number }>(
    409,
    ({ count }) =>
      `検査が${count}件あるため（削除済みの検査を含みます）、この顧客は削除できません。利用を止めるには、すべての検査を非表示にしてから、顧客を非表示にしてください。`,
  ),
  customer_hidden: problem(
    409,
    'この顧客は非表示のため、検査の登録や表示はできません。先に「企業情報変更」で、顧客を表示に戻してください。',
  ),
  not_enough_licences: problem<{ instrument: string; needed: number; sellable: number }>(
    409,
    ({ instrument, needed, sellable }) =>
      `${instrument}のライセンスが足りません（必要数 ${needed}、販売可能数 ${sellable}）。` +
      '受検者数を減らすか、ライセンスを追加してください。',
  ),
  licences_in_use: problem<{ instrument: string; sellable: number }>(
    409,
    ({ instrument, sellable }) =>
      `${instrument}のライセンスは検査に割り当て済みのため、減らせるのは${sellable}件までです。数を見直してください。`,
  ),
};
