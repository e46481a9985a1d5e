import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readRoster } from './read-roster.ts';

// The people in these files are invented.
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const samples = Object.entries(JSON.parse(fixture('expected.json')));

test.each(samples.filter(([, { rows }]) => rows))('%s gives its expected rows', async (name, { rows }) => {
  expect(await readRoster(fixture(name))).toMatchObject({ rows, errors: [] });
});

test.each(samples.filter(([, { errorRows }]) => errorRows))(
  '%s gives its errors',
  async (name, { errorRows }) => {
    const { errors } = await readRoster(fixture(name));
    expect(errors.map(({ row }) => row)).toEqual(errorRows);
  },
);

test('an error names the column, the value and the cause', async () => {
  const { errors } = await readRoster(fixture('errors.csv'));
  expect(errors.map(({ column, message }) => `${column} ${message}`)).toEqual([
    expect.stringMatching(/^生年月日 「2004\/02\/31」は存在しない/),
    expect.stringMatching(/^生年月日 「04\/02\/2004」は月と日の順が 2 通り/),
    expect.stringMatching(/^受検者ID 「K0003」は 4 行目と重複/),
    expect.stringMatching(/^番号 「3」は 4 行目と重複/),
    expect.stringMatching(/^受検者ID 「受検六」.*英数字/),
  ]);
});

test('rows are numbered as a spreadsheet shows them, and other columns are listed', async () => {
  expect((await readRoster(fixture('title-and-gaps.csv'))).rows).toMatchObject([{ row: 4 }, { row: 6 }]);
  expect((await readRoster(fixture('workbook.xlsx'))).rows).toMatchObject([{ row: 4 }, { row: 5 }]);
  expect((await readRoster(fixture('other-headers.csv'))).ignoredColumns).toEqual(['大学']);
  expect(await readRoster(fixture('export-order-no-header.csv'))).toMatchObject({
    rows: [{ verdict: 1 }],
    ignoredColumns: ['F列', 'K列', 'L列', 'M列'],
  });
});

test('text with a stray NUL, which passes for UTF-16, gives an error and nobody', async () => {
  const { rows, errors } = await readRoster(Buffer.from('番号,メモ\n1,東京\0\n2,大阪\n'));
  expect(rows).toEqual([]);
  expect(errors).toHaveLength(1);
});
