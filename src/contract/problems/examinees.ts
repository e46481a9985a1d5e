import { formatPeople } from '../../domain/japanese/counts.ts';
import { problem } from './define.ts';

const maxRunsNamed = 10;

/** Writes ascending seat numbers as `3、7〜9`. */
function formatNumbers(numbers: number[]): string {
  const firsts = numbers.filter((number, index) => numbers[index - 1] !== number - 1);
  const lasts = numbers.filter((number, index) => numbers[index + 1] !== number + 1);
  const runs = firsts.map((first, index) => (first === lasts[index] ? first : `${first}〜${lasts[index]}`));
  return runs.slice(0, maxRunsNamed).join('、') + (runs.length > maxRunsNamed ? ' など' : '');
}

export const examineeProblems = {
  examinee_erased: problem(410, 'この受検者のデータは消去されています。元に戻すことはできません。'),
  examinee_replaced: problem(
    409,
    '表示している間に別の方へ置き換えられた受検者がいるため、変更していません。画面を再読み込みして、対象の方を確認してください。',
  ),
  chosen_examinee_erased: problem(
    409,
    '選択した方の中に、データが消去された方がいます。一覧を更新して、選択し直してください。',
  ),
  rename_unconfirmed: problem(
    409,
    'この受検者には、受検やログインの記録、メールアドレス、配布済みのIDや個別リンクのいずれかがあります。氏名を変更する理由を選んでから、もう一度保存してください。',
  ),
  test_closed_out: problem(
    409,
    'この検査は締め切られているため、受検者の登録や案内はできません。検査一覧で締め切りを取り消してから、もう一度お試しください。',
  ),
  seat_handed_out: problem<{ number: number }>(
    409,
    ({ number }) =>
      `空いている受検枠のIDは、すべて印刷や出力が済んでおり、どなたかが持っているかもしれません。検査の受検者数を増やすか、No. ${number} のIDと個別リンクを無効にして追加してください。`,
  ),
  seats_handed_out: problem<{ numbers: number[] }>(
    409,
    ({ numbers }) =>
      `受検者数を減らすと、印刷や出力が済んだ${formatPeople(numbers.length)}分（No. ${formatNumbers(numbers)}）のIDと個別リンクが使えなくなります。どなたにも渡していないことを確認してください。`,
  ),
  seat_already_used: problem(
    409,
    '受検を始めた方を、別の方に置き換えることはできません。未受検の受検者IDを使ってください。',
  ),
  mailing_hidden: problem(
    409,
    '検査または顧客が非表示のため、受検者はログインできません。表示に切り替えてから送信してください。',
  ),
  mailing_closed: problem(
    409,
    '検査が終了しているため、送信できません。受検期間を延ばすか、個別の期限を設定するか、締め切りを取り消してから送信してください。',
  ),
  link_is_loopback: problem(
    409,
    '受検用URLがサーバー自身を指しているため、ほかの端末からは開けません。' +
      'システム管理者に公開URLの設定を依頼してください。このまま送る場合は allowsLoopback を指定します。',
  ),
};
