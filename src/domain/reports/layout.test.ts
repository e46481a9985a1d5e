import { expect, it } from 'vitest';
import { readPack } from '../instruments/read-pack.ts';
import { reportsOf } from './catalogue.ts';

const words = { interpretation: '丁寧に進める傾向があります。', managerTip: '期限を先に伝えます。' };
const tiny = {
  code: 'TINY',
  version: 1,
  name: '小さな検査',
  kind: 'likert',
  choices: ['いいえ', 'はい'],
  scales: [{ id: 'care', name: '丁寧', texts: { high: words, middle: words, low: words } }],
  items: [{ id: 'q1', text: '見直す', scale: 'care' }],
};
const layout = (changes) => ({
  id: 'own',
  name: '面談シート',
  description: '面談用',
  reader: 'staff',
  sections: [{ type: 'scores' }],
  ...changes,
});
const only = (section, reader = 'staff') => [layout({ reader, sections: [section] })];
const keysOf = (changes) => reportsOf(readPack({ ...tiny, ...changes }).pack).map(({ key }) => key);

it('gives a pack without layouts the standard ones that its texts can fill', () => {
  expect(keysOf({})).toEqual(['TINY:profile', 'TINY:feedback', 'TINY:manager']);
  expect(keysOf({ scales: [{ id: 'care', name: '丁寧' }] })).toEqual(['TINY:profile', 'TINY:feedback']);
});

it("offers a pack's own layouts, with a profile and a feedback if it lacks them", () => {
  expect(keysOf({ reports: [layout()] })).toEqual(['TINY:profile', 'TINY:feedback', 'TINY:own']);
  expect(keysOf({ reports: [layout({ id: 'profile' })] })).toEqual(['TINY:feedback', 'TINY:profile']);
});

it.each([
  [[layout(), layout()], 'reports[1].id', '重複'],
  [[layout({ reader: 'boss' })], 'reports[0].reader', 'staff、examinee'],
  [[layout({ id: 'feedback' })], 'reports[0].reader', '受検者本人'],
  [only({ type: 'pie' }), 'reports[0].sections[0].type', 'text、checklist'],
  [only({ type: 'scores', scales: ['speed'] }), 'reports[0].sections[0].scales[0]', 'speed'],
  [only({ type: 'scores', scales: ['care'], pick: 'highest' }), 'reports[0].sections[0].pick', '一方'],
  [only({ type: 'scores', count: 2 }), 'reports[0].sections[0].count', '尺度の選び方'],
  [only({ type: 'stress' }), 'reports[0].sections[0]', 'ストレス共生の尺度がありません'],
  [only({ type: 'texts', fields: ['development'] }), 'reports[0].sections[0].fields[0]', 'development'],
  [only({ type: 'fit' }, 'examinee'), 'reports[0].sections[0].type', '担当者向け'],
  [only({ type: 'scores', pick: 'weighted' }, 'examinee'), 'reports[0].sections[0].pick', '担当者向け'],
  [
    only({ type: 'texts', fields: ['managerTip'] }, 'examinee'),
    'reports[0].sections[0].fields',
    '担当者向け',
  ],
])('refuses faulty layout %# at its place', (reports, path, cause) => {
  expect(readPack({ ...tiny, reports }).errors).toEqual([{ path, message: expect.stringContaining(cause) }]);
});
