import { at } from '../arrays.ts';
import type { Variant } from '../formats/choice.ts';
import { formatOf, type Item } from '../formats/formats.ts';
import type { Pack } from './pack.ts';
import type { Scale } from './pack-scale.ts';
import { hasPointsKey, hasRightAnswers } from './questions.ts';

/** A preview shows these questions if the pack has no examples. They are model-written, and belong to no test. */
const commonExamples: Variant[] = [
  { text: '3時間は何分ですか。', choices: ['120分', '150分', '180分', '300分'], answer: 3 },
  {
    text: '「増加」と反対の意味の言葉はどれですか。',
    choices: ['減少', '追加', '変化', '上昇'],
    answer: 1,
  },
  { text: '2、4、6、8 の次に来る数はどれですか。', choices: ['9', '10', '12', '16'], answer: 2 },
  {
    text: '表は、会議室の定員です。定員が最も多い部屋はどれですか。',
    table: [
      ['部屋', '定員（人）'],
      ['松', '8'],
      ['竹', '20'],
      ['梅', '12'],
    ],
    choices: ['松', '竹', '梅'],
    answer: 2,
  },
  { text: '月曜日の3日後は何曜日ですか。', choices: ['火曜日', '水曜日', '木曜日', '金曜日'], answer: 3 },
];

/** Whether the pack has right answers or points that only its publisher may know. */
export function hasSecretKey(pack: Pack): boolean {
  return hasRightAnswers(pack) || hasPointsKey(pack);
}

/** A preview keeps as many scales as its questions can measure, and drops what was fitted to the real key. */
function standInScales({ scales }: Pack, questionCount: number): Scale[] {
  return scales.slice(0, questionCount).map(({ conversion: _conversion, rawCuts: _cuts, ...scale }) => scale);
}

function withNotice(pack: Pack, notice: string): Pick<Pack, 'guide' | 'normGroup' | 'stress'> {
  return {
    guide: { ...pack.guide, rules: [notice, ...pack.guide.rules] },
    normGroup: undefined,
    stress: undefined,
  };
}

function withExamples(pack: Pack): Pack {
  const examples = pack.examples ?? commonExamples;
  const scales = standInScales(pack, examples.length);
  const items = examples.map(
    (example, index): Item => ({
      format: 'choice',
      id: `example${index + 1}`,
      scale: at(scales, index % scales.length).id,
      variants: [example],
    }),
  );
  const notice = `プレビューでは、本番の${pack.items.length}問の代わりに、例題を${items.length}問表示します。`;
  return { ...pack, ...withNotice(pack, notice), scales, items, pageSizes: [items.length] };
}

function withStandInKey(pack: Pack): Pack {
  const scales = standInScales(pack, pack.items.length);
  const items = pack.items.map((item, index) => {
    const worth = formatOf(item)
      .choicesOf(item, 0, pack)
      .map((_, position) => position);
    return { ...item, points: { [at(scales, index % scales.length).id]: worth } };
  });
  return {
    ...pack,
    ...withNotice(pack, 'プレビューの結果は、本番とは別の仮の配点で計算します。'),
    scales,
    items,
  };
}

/**
 * Makes the pack that a preview runs in place of one with a secret key. Previews are free and unlimited, so they must
 * not reveal live questions, or scores from which the key could be worked out.
 */
export function previewPack(pack: Pack): Pack {
  return hasRightAnswers(pack) ? withExamples(pack) : withStandInKey(pack);
}
