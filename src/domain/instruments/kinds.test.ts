import { describe, expect, it } from 'vitest';
import habits from '../../../e2e/fixtures/packs/habits/pack.json';
import mini from '../../../e2e/fixtures/packs/mini/pack.json';
import sums from '../../../e2e/fixtures/packs/sums/pack.json';
import { drawVariants } from '../delivery/deliveries.ts';
import { unresolved } from './pack-defaults.ts';
import { choiceCountsOf, questionsOf, unansweredQuestions } from './questions.ts';
import { readPack } from './read-pack.ts';

const keyed = {
  ...mini,
  scales: mini.scales.slice(0, 2).map((scale) => ({ ...scale, conversion: { mean: 2, sd: 1 } })),
  items: [
    {
      id: 'q1',
      a: { text: 'A' },
      b: { text: 'B' },
      points: { speed: [2, 1, 0, 0, 0], care: [0, 0, 0, 1, 2] },
    },
    { id: 'q2', a: { text: 'A' }, b: { text: 'B' }, points: {} },
  ],
};
const packs = { habits, sums, keyed };

function changed(pack, path, value) {
  const json = structuredClone(pack);
  const keys = path.match(/\w+/g);
  keys.slice(0, -1).reduce((object, key) => object[key], json)[keys.at(-1)] = value;
  return json;
}

it.each(Object.keys(packs))('reads %s, and reads it again unchanged once stored', (name) => {
  const { pack } = readPack(packs[name]);
  expect(pack.code).toBe(packs[name].code);
  expect(readPack(unresolved(JSON.parse(JSON.stringify(pack)))).pack).toStrictEqual(pack);
});

const row = (from) => ({ from, score: 50 });

it.each([
  ['habits', 'items[1].scale', 'luck', '「luck」がありません'],
  ['habits', 'items[1].scale', undefined, '必須'],
  ['habits', 'items[1].id', 'h1', '重複'],
  ['habits', 'items', Array(501).fill({}), '500件以下'],
  ['habits', 'scales[2]', { id: 'idle', name: '空' }, '設問がありません'],
  ['habits', 'scales[0].texts.low', undefined, '必須'],
  ['habits', 'scales[0].rawCuts', [4, 2], '小さい順'],
  ['habits', 'textCuts', [55, 55], '小さい順'],
  ['sums', 'items[0].variants[1].answer', undefined, '正答がありません'],
  ['sums', 'items[0].variants[0].answer', 4, '1〜3'],
  ['sums', 'items[0].variants[0].text', undefined, '必須'],
  ['sums', 'items[0].variants', Array(11).fill({}), '10件以下'],
  ['sums', 'items[2].answer', 0, '正答がありません'],
  ['sums', 'items[2].choices', undefined, '選択肢が足りません'],
  ['sums', 'items[2].choices[2]', '20', '重複'],
  [
    'sums',
    'items[1].table',
    [
      ['店', '4月'],
      ['北店', '1', '2'],
    ],
    '列の数',
  ],
  ['keyed', 'items[1].points', undefined, 'すべての設問'],
  ['keyed', 'items[0].points.luck', [0, 0, 0, 0, 1], '「luck」がありません'],
  ['keyed', 'items[0].points.care', [0, 1], '5件に合わせて'],
  ['keyed', 'scales[1].conversion', undefined, 'すべての尺度'],
  ['keyed', 'scales[1].conversion', { mean: 2 }, '一方を指定'],
  ['keyed', 'scales[1].conversion', { mean: 2, sd: 1, table: [row(0), row(1)] }, '一方を指定'],
  ['keyed', 'scales[1].conversion.sd', 0, '0.001以上'],
])('refuses %s at %s (case %#)', (name, path, value, words) => {
  expect(readPack(changed(packs[name], path, value)).errors).toEqual([
    { path, message: expect.stringContaining(words) },
  ]);
});

it('names the row of a conversion table that is out of order', () => {
  const json = changed(keyed, 'scales[0].conversion', { table: [row(0), row(2), row(2)] });
  expect(readPack(json).errors).toMatchObject([{ path: 'scales[0].conversion.table[2].from' }]);
});

describe('a keyed pack', () => {
  const { pack } = readPack(sums);

  it('shows the drawn variant and nothing of its key', () => {
    const draw = drawVariants(pack, (count) => count - 1);
    expect(draw).toEqual([1, 0, 0]);
    expect(choiceCountsOf(pack, draw)).toEqual([4, 3, 3]);
    const { text, choices } = sums.items[0].variants[1];
    expect(questionsOf(pack, draw)[0]).toStrictEqual({
      number: 1,
      format: 'choice',
      text,
      choices,
      mayBeBlank: true,
    });
  });

  it('may be handed in with blanks, unlike a pack of ratings', () => {
    expect(unansweredQuestions(pack, {})).toEqual([]);
    expect(unansweredQuestions(readPack(habits).pack, { 1: 1, 2: 6, 4: 5 })).toEqual([2, 3]);
  });
});
