import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import habitsJson from '../../../e2e/fixtures/packs/habits/pack.json';
import sumsJson from '../../../e2e/fixtures/packs/sums/pack.json';
import { readPack } from '../../domain/instruments/read-pack.ts';
import { readAnswers } from './read-answers.ts';

const habits = readPack(habitsJson).pack;
const read = (text, pack = habits) => readAnswers(pack, Buffer.from(text));

it('reads ids, genders and answers, a blank being unanswered', async () => {
  const { rows } = await read(readFileSync(new URL('fixtures/habits.csv', import.meta.url)));
  expect(rows).toHaveLength(4);
  expect(rows[1]).toEqual({
    row: 3,
    name: '',
    id: '架空02',
    gender: 2,
    answers: { 1: 3, 3: 3, 4: 2 },
    draw: [],
  });
});

it('reads a title, other columns, any order, full width, labels and NA', async () => {
  const { rows } = await read('架空の調査\n\nＨ４;年齢;h3;h2;h1;性別\n５;20;2.0;NA;やや当てはまる;女性\n');
  expect(rows).toEqual([{ row: 4, name: '', id: '1', gender: 2, answers: { 1: 4, 3: 2, 4: 5 }, draw: [] }]);
});

it('reads names, genders and consent under their usual headings, and names the other columns', async () => {
  const lines = ['森川 葵,女,○', '佐野 翼,,なし', ',,'].map((details) => `${details},架空大学,1,2,3,4`);
  const { rows, columns } = await read(
    ['受験者名,男女,研究利用への同意,大学,h1,h2,h3,h4', ...lines].join('\n'),
  );
  expect(rows.map(({ name, gender, consentsToResearch }) => [name, gender, consentsToResearch])).toEqual([
    ['森川 葵', 2, true],
    ['佐野 翼', null, false],
    ['', null, undefined],
  ]);
  expect(columns.ignored).toEqual(['大学']);
});

it('keeps someone who gave no answers, and drops a line that is nobody', async () => {
  const { rows } = await read('id,h1,h2,h3,h4\n,-,-,-,-\nA1,,,,\n,1,2,3,4\n```');
  expect(rows.map(({ id }) => id)).toEqual(['A1', '']);
});

it.each(['姓,名', '名字,名前', '氏名(姓),氏名(名)'])('joins a name given as %s', async (headings) => {
  expect(await read(`id,${headings},h1,h2,h3,h4\nA1,森,葵,1,2,3,4`)).toMatchObject({
    rows: [{ name: '森 葵' }],
    columns: { ignored: [] },
  });
});

it('takes the variants of choice items from the printed form', async () => {
  const sums = readPack(sumsJson).pack;
  expect((await read('variant,s1,s2,s3\n2,4,1,2', sums)).rows[0].draw).toEqual([1, 0, 0]);
  expect((await read('類題,s1,s2,s3\n1,4,1,2', sums)).errors[0].message).toContain('1〜3');
  expect((await read('s1,s2,s3\n2,1,2', sums)).errors).toEqual([
    { row: 1, column: null, message: expect.stringContaining('「類題」の列がありません') },
  ]);
  expect((await read('id,類題,s1,s2,s3\nabsent,,,,\nsat,,1,1,2', sums)).errors).toEqual([
    { row: 3, column: 'B列', message: expect.stringContaining('類題が空欄') },
  ]);
});

it.each(
  [
    ['h1,h2,h3,h4\n1,2,6,4', 2, 'C列', '「6」は回答として読めません。1〜5'],
    ['h1,h2,h3,h4\n1,2,3,2.5', 2, 'D列', '「2.5」'],
    ['h1,h2,h3,h4\n1,2,3,4,5', 2, 'E列', '見出しのない列'],
    ['h1,h2,h3,h4,gender\n1,2,3,4,7', 2, 'E列', '性別'],
    ['h1,h2,h3,h4,研究同意\n1,2,3,4,たぶん', 2, 'E列', '同意の有無'],
    ['h1,h2,h3,h4,h2\n1,2,3,4,5', 1, 'E列', '2つあります'],
    ['h1,h3\n1,2', 1, null, '「h2、h4」の列がありません'],
    ['1,2,3,4', null, null, '列がありません'],
    ['h1,h2,h3,h4', null, null, '回答の行がありません'],
    [`h1,h2,h3,h4${'\n1,2,3,4'.repeat(10_001)}`, 10_002, null, '10,000 行'],
  ].map(([text, ...rest]) => [...rest, text]),
)('refuses row %s, column %s: %s', async (row, column, words, text) => {
  expect(await read(text)).toEqual({
    rows: [],
    errors: [{ row, column, message: expect.stringContaining(words) }],
  });
});
