import { expect, test } from 'vitest';
import { rawDataTable } from './raw-data-table.ts';

const version = (version, questionCount, ids) => ({
  model: 'leastSquares',
  version,
  items: Array(questionCount).fill({ format: 'pair' }),
  scales: ids.map((id) => ({ id, name: `尺度${id}` })),
});

test("an older version's scores stay under their own scales", () => {
  const table = rawDataTable([version(2, 1, ['b', 'c']), version(1, 2, ['a', 'b'])]);
  const record = {
    pseudonym: '12e3',
    answers: { 1: 5, 2: 4 },
    scores: [40, 60],
    consistency: null,
    flags: [],
  };

  expect(table.header).toEqual([
    '仮名ID',
    '版',
    'Q1',
    'Q2',
    '尺度b',
    '尺度c',
    '尺度a',
    '一貫性',
    '回答の注意',
  ]);
  expect(table.row({ ...record, version: 1 })).toEqual(['R12e3', 1, 5, 4, 60, null, 40, null, '']);
});
