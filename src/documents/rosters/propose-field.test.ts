import { expect, test } from 'vitest';
import { readRoster } from './read-roster.ts';

async function proposalFor(heading, values, fields = []) {
  const lines = [`氏名,${heading}`, ...values.map((value, index) => `架空 ${index}郎,${value}`)];
  const { fileColumns } = await readRoster(Buffer.from(lines.join('\n')), {
    today: '2027-03-01',
    fields,
    proposesFields: true,
  });
  return fileColumns[1].proposedField;
}

test.each([
  ['応募職種', ['技術職', '営業職', '技術職'], 'choice'],
  ['大学', ['架空大学', '架空大学', '架空大学'], 'text'],
  ['紹介者', ['甲', '乙', '丙'], 'text'],
  ['TOEIC', ['730', '-', '６００'], 'number'],
  ['応募日', ['20270201', '20270203'], 'date'],
  ['説明会', ['2027/2/1', '令和9年2月3日'], 'date'],
  ['学年', ['3年', '4年', '4年'], 'choice'],
  ['郵便番号', ['1000001', '1000002'], 'text'],
  ['会場', ['01', '02', '03'], 'text'],
])('%s with %j is proposed as %s', async (name, values, type) => {
  expect(await proposalFor(name, values)).toMatchObject({ name, type });
});

test('a proposal has each choice once, and no dash', async () => {
  const { choices, types } = await proposalFor('留学', [
    'あり',
    'なし',
    '-',
    'ー',
    'あり',
    'あり',
    'SE',
    'ＳＥ',
  ]);
  expect([choices, types]).toEqual([
    ['あり', 'なし', 'SE'],
    ['text', 'choice'],
  ]);
});

test.each([
  ['is empty', '大学', ['']],
  ['has a built-in heading', '年齢', ['22']],
  ['has too long a value', '志望動機', ['あ'.repeat(201)]],
])('a column that %s is not proposed', async (_, heading, values) => {
  expect(await proposalFor(heading, values)).toBeUndefined();
});
