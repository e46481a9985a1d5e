import type { FieldType } from '../../../domain/fields/field.ts';
import { common } from '../../ui/messages/common.ts';

const choicesShown = 6;

export const fieldMenuLabel = '項目の設定';

export const fieldTexts = {
  about:
    '応募職種や大学など、受検者について記録する独自の項目です。名簿に項目名と同じ見出しの列があれば取り込み、絞り込み、集計、ファイルの出力に使えます。',
  empty: '独自の項目はまだありません',
  emptyNext: '「項目を追加」から登録します。名簿を取り込むときに、列からまとめて作ることもできます。',
  full: (limit: number) => `項目は${limit}個までです。`,
  add: '項目を追加',
  edit: '編集',
  editTitle: '項目の編集',
  moveUp: '上へ移動',
  moveDown: '下へ移動',
  moved: (name: string, place: number) => `「${name}」を${place}番目に移動しました。`,
  name: '項目名',
  nameHint: '名簿の見出しと同じ名前にします。（例：応募職種）',
  sensitive: '本籍、家族、信条、病歴などは、公正な採用選考のため、集めたり選考に使ったりしないでください。',
  type: '種類',
  typeHints: {
    text: '大学名など。200文字まで入力できます。',
    choice: '応募職種など。決めた値だけを受け付けます。',
    number: '語学の点数など。範囲で絞り込めます。',
    date: '応募日など。期間で絞り込めます。',
  } satisfies Record<FieldType, string>,
  choices: '選択肢',
  choicesHint: '1行に1つずつ入力します。',
  editedChoicesHint: '1行に1つずつ入力します。使われている選択肢を変えると、保存の前に置き換え先を選べます。',
  listed: (choices: string[]) =>
    choices.slice(0, choicesShown).join('、') +
    (choices.length > choicesShown ? ` ほか${choices.length - choicesShown}個` : ''),
  viewers: '閲覧者',
  showToViewers: '閲覧者（面接官など）にも表示する',
  showToViewersHint: '総合サマリーのPDFにも載ります。オフの項目は、どなたが出力しても載りません。',
  shown: '表示',
  hidden: '非表示',
  key: 'APIのキー',
  keyTitle: 'APIとの連携',
  keyHint: 'APIでこの項目を指定するときの名前です。あとから変更できません。',
  save: '保存する',
  saved: (name: string) => `項目「${name}」を保存しました。`,

  remove: '削除',
  removeTitle: '項目の削除',
  removeTarget: (name: string) => `項目「${name}」を削除します。元に戻すことはできません。`,
  removeAsksAgain: '値が入っている受検者がいる場合は、その人数を示して、もう一度確認します。',
  removeInUse: (count: number) => `${common.people(count)}に値が入っています`,
  removeConsequence:
    'すべての検査からこの項目の値が消えます。この項目を取り込んだ名簿のファイルも、アップロード履歴から消えます。',
  removeSubmit: '削除する',
  removeWithValues: '入力済みの値も削除する',
  removeUnconfirmed: '値の削除にチェックを入れてください。',
  removed: (name: string) => `項目「${name}」を削除しました。`,

  lossTitle: '入力済みの値の扱い',
  lossLead: (name: string, count: number) =>
    `「${name}」には、新しい設定に合わない値が${common.people(count)}分あります。`,
  lossValue: (value: string, count: number) => `${value}（${common.people(count)}）`,
  lossOthers: 'ほか',
  lossChoose: '選択してください',
  lossKeep: '選択肢として残す',
  lossReplace: (choice: string) => `「${choice}」に置き換える`,
  lossDelete: '値を削除する',
  lossUndecided: 'すべての値の扱いを選んでください。',
  lossWarning: (count: number) => `${common.people(count)}の値を削除します。元に戻すことはできません。`,
  lossSubmit: '値を削除して保存する',
  back: '戻る',
};
