import { describe, expect, it } from 'vitest';
import miniJson from '../../../e2e/fixtures/packs/mini/pack.json';
import pfsJson from '../../../instruments/pfs/pack.json';
import { unresolved } from './pack-defaults.ts';
import { packPictures, readPack } from './read-pack.ts';

/** A copy of PFS with one value replaced, at a path such as `items[0].a.scale`. */
function pfsWith(path, value) {
  const json = structuredClone(pfsJson);
  const keys = path.match(/\w+/g);
  const parent = keys.slice(0, -1).reduce((object, key) => object[key], json);
  parent[keys.at(-1)] = value;
  return json;
}

const errorAt = (path, words) => ({ path, message: expect.stringContaining(words) });

describe('a sound pack', () => {
  it('loads from the minimal fields', () => {
    const { pack } = readPack(miniJson);
    expect(pack).toMatchObject({
      isSample: false,
      category: 'ミニ検査',
      pageSizes: [3],
      guide: { minutes: 1 },
      provisional: { mean: 0, sd: 0.65, band: 9 },
      levelCuts: [35, 45, 55, 65],
    });
    expect(packPictures(pack)).toEqual([]);
  });

  it('fits the default pages and thresholds to its length', () => {
    const { pack } = readPack({ ...pfsJson, pageSizes: undefined, quality: undefined });
    expect(pack.pageSizes).toEqual([10, 10, 10, 6]);
    expect(pack.quality).toEqual(pfsJson.quality);
  });

  it.each([miniJson, pfsJson])('is unchanged by storing and reading again: $code', (json) => {
    const { pack } = readPack(json);
    expect(readPack(unresolved(JSON.parse(JSON.stringify(pack)))).pack).toStrictEqual(pack);
  });
});

describe('a faulty pack', () => {
  it.each([
    ['kind', 'essay', 'paired'],
    ['code', 'pfs/1', '英大文字'],
    ['name', undefined, '必須'],
    ['name', '　', '1文字以上'],
    ['name', '検\u0000査', '制御文字'],
    ['name', '検\ud800査', '制御文字'],
    ['name', `検${'\u0301'.repeat(31)}`, '結合文字'],
    ['version', '1', '数値'],
    ['version', 1.5, '整数'],
    ['choices', ['A'], '2件以上'],
    ['choices[1]', '明確にA', '重複'],
    ['items', Array(501).fill(pfsJson.items[0]), '500件以下'],
    ['items[1].id', 'q1', '重複'],
    ['items[2].a.text', 'あ'.repeat(201), '200文字以下'],
    ['items[3].b.scale', 'luck', '「luck」がありません'],
    ['scales[0].id', 'constructor', '予約'],
    ['scales[0].id', '__proto__', '英字で始まる'],
    ['scales[0].card.texts', ['見出し'], '4件'],
    ['scales[0].card.picture', '../01.jpg', 'ファイル名'],
    ['scales[0].card.picture', 'a\\01.jpg', 'ファイル名'],
    ['scales[0].card.picture', '01.svg', 'ファイル名'],
    ['scales[4].card', undefined, 'すべての尺度'],
    ['neutralCard', undefined, '同順位の結果カード'],
    ['pageSizes', [10, 10, 10], '合計が30問'],
    ['provisional.sd', 0, '0.01以上'],
    ['levelCuts', [35, 45, 45, 65], '小さい順'],
    ['quality.lowConsistency', 0.5, '確認する境界以下'],
    ['stress.scales[0]', 'luck', '「luck」がありません'],
    ['stress.optionalScale', 'luck', '「luck」がありません'],
    ['stress', { scales: pfsJson.scales.map(({ id }) => id) }, '一部の尺度'],
  ])('is refused at %s (case %#)', (path, value, words) => {
    expect(readPack(pfsWith(path, value)).errors).toContainEqual(errorAt(path, words));
  });

  it.each([null, [], 'PFS'])('is refused when it is %j', (json) => {
    expect(readPack(json).errors).toEqual([errorAt('', 'オブジェクト')]);
  });

  it('names a misspelt field', () => {
    expect(readPack({ ...miniJson, pageSize: [3] }).errors).toEqual([errorAt('pageSize', 'ない項目')]);
  });

  it('names a repeated scale', () => {
    const scales = [...miniJson.scales, miniJson.scales[0]];
    expect(readPack({ ...miniJson, scales }).errors).toEqual([errorAt('scales[3].id', '重複')]);
  });

  it('names a pair with one scale on both sides', () => {
    const json = pfsWith('items[0].b.scale', pfsJson.items[0].a.scale);
    expect(readPack(json).errors).toEqual([errorAt('items[0]', '同じ尺度')]);
  });

  it('names the scales that no chain of pairs reaches', () => {
    const island = { id: 'q4', a: { scale: 'x', text: 'A' }, b: { scale: 'y', text: 'B' } };
    const scales = [...miniJson.scales, { id: 'x', name: 'X' }, { id: 'y', name: 'Y' }];
    const { errors } = readPack({ ...miniJson, scales, items: [...miniJson.items, island] });
    expect(errors).toEqual([errorAt('items', '「x」「y」')]);
  });

  it('refuses an overlong list without reading its entries', () => {
    const { errors } = readPack({ ...miniJson, items: Array(200_000).fill({}) });
    expect(errors).toEqual([errorAt('items', '500件以下')]);
  });

  it('reports at most 50 errors', () => {
    expect(readPack({ ...miniJson, items: Array(100).fill({}) }).errors).toHaveLength(50);
  });
});
