import fc from 'fast-check';
import { expect, test } from 'vitest';
import pfs from '../../../instruments/pfs/pack.json';
import { sheetRows, workbook } from '../tables/workbook.test-support.ts';
import { readWeights } from './read-weights.ts';
import { sampleWeighting, writeWeights } from './write-weights.ts';

const names = pfs.scales.map(({ name }) => name);
const standard = { scales: names, mean: '平均', sd: '標準偏差' };
const { weights } = sampleWeighting;
const plain = { name: undefined, weights, mean: null, sd: null };

const read = (content, own = standard) =>
  readWeights({ bytes: Buffer.from(content), labels: { own, standard } });
const csv = (...rows) => rows.map((cells) => cells.join(',')).join('\n');
const withFirst = (cell) => csv(names, weights.with(0, `"${cell}"`));

test('a formula-like name is written as text and −0.125 as a number, and both read back unchanged', async () => {
  const master = { name: '=2+3', weights, mean: -12.5, sd: 8 };
  const written = writeWeights(standard, master);
  expect(written).toContain("'=2+3,1,0.5,0,0,0,-0.125,");
  expect(await read(written)).toEqual({ values: master, errors: [], warnings: [] });
});

test('a name loses its control characters', async () => {
  const { values } = await read(csv(['重み付け名', ...names], ['営業\x07', ...weights]));
  expect(values.name).toBe('営業');
});

test('any master reads back as it was written', async () => {
  const value = fc.integer({ min: -1_000_000, max: 1_000_000 }).map((thousandths) => thousandths / 1000);
  const master = fc.record({
    name: fc.constantFrom('営業, "東"', '2027', '-1', '挑戦', '平均', "'=1"),
    weights: fc.uniqueArray(value, { minLength: 12, maxLength: 12 }),
    mean: fc.option(value),
    sd: fc.option(value.filter((sd) => sd > 0)),
  });
  const readsBack = async (given) => {
    expect((await read(writeWeights(standard, given))).values).toEqual(given);
  };
  await fc.assert(fc.asyncProperty(master, readsBack), { seed: 1, numRuns: 100 });
});

test.each([
  ['runs down', csv(['要素', '重み'], ...names.map((name, index) => [name, weights[index]]))],
  ['has its values first', csv(...names.map((name, index) => [weights[index], name]))],
  ['is reordered under a title', csv(['営業職の重み'], [], names.toReversed(), weights.toReversed())],
  [
    "has the specification's headings",
    csv(
      names.map((_, index) => `wt${index + 1}`),
      weights,
    ),
  ],
  ['is UTF-16 with tabs', Buffer.from(`\ufeff${csv(names, weights).replaceAll(',', '\t')}`, 'utf16le')],
  ['has decimal commas', csv(names, weights).replaceAll(',', ';').replaceAll('.', ',')],
  ['is a workbook', workbook(sheetRows([names, weights]))],
])('a table that %s reads like a clean one', async (_, content) => {
  expect(await read(await content)).toEqual({ values: plain, errors: [], warnings: [] });
});

test("takes a partner's own names and the standard ones", async () => {
  const own = { ...standard, scales: names.with(0, '開拓') };
  expect((await read(csv(own.scales, weights), own)).values).toEqual(plain);
  expect((await read(csv(names, weights), own)).values).toEqual(plain);
});

test.each([
  ['－０．１２５', -0.125],
  ['▲0.5', -0.5],
  ['(0.5)', -0.5],
  ['12.5%', 0.125],
  ['1E-3', 0.001],
])('reads %s as %f', async (cell, value) => {
  expect((await read(withFirst(cell))).values.weights[0]).toBe(value);
});

test.each(['1,218.75', '1.218,75', '1 218,75', '1 218.75'])('reads the mean %s', async (cell) => {
  expect((await read(csv([...names, 'ave'], [...weights, `"${cell}"`]))).values.mean).toBe(1218.75);
});

test('never takes a numbering for the weights', async () => {
  expect((await read(csv(...names.map((name, index) => [index + 1, name])))).values).toBeNull();
});

test('warns when it rounds, and when it goes by order', async () => {
  expect(await read(withFirst('1.0004'))).toMatchObject({ values: plain, warnings: [{ row: 2 }] });
  expect(await read(csv(weights))).toMatchObject({
    values: plain,
    warnings: [{ message: expect.stringContaining('要素の順') }],
  });
});

test.each([
  [withFirst('高い'), 2, '挑戦「高い」'],
  [withFirst(''), 2, '挑戦「空欄」'],
  [withFirst('1,250'), 2, '桁区切りか小数点か'],
  [withFirst('1001'), 2, '±1,000'],
  [csv(names, Array(12).fill(1)), 2, 'すべての重みが同じ'],
  [csv([...names, 'hensa'], [...weights, 0]), 2, '0より大きい'],
  [csv(names, weights, weights), 3, '2組以上'],
  [csv(names.slice(1), weights.slice(1)), null, '「挑戦」が見つかりません'],
  [csv([...weights, 1]), 1, '13個'],
])('refuses a faulty table by its row and cause (%#)', async (content, row, cause) => {
  expect(await read(content)).toMatchObject({
    values: null,
    errors: [{ row, message: expect.stringContaining(cause) }],
  });
});
