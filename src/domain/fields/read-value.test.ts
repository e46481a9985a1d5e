import { expect, test } from 'vitest';
import { valueReader } from './read-value.ts';

const read = (type, given) => valueReader({ type, choices: ['技術職', 'SE 職'] })(given);

test.each([
  ['number', '１，２００', 1200],
  ['number', '▲3.5', -3.5],
  ['number', '－０', 0],
  ['number', '¥2万5,000', 25_000],
  ['number', '1.1億円', 110_000_000],
  ['number', '730 点', 730],
  ['number', '2.8E+00', 2.8],
  ['number', '1e-7', 1e-7],
  ['number', 0.1 + 0.2, 0.3],
  ['date', '令和9年4月1日（木）', '2027-04-01'],
  ['date', '２０２７／４／１　９：３０', '2027-04-01'],
  ['date', 20270401, '2027-04-01'],
  ['choice', 'ｓｅ職', 'SE 職'],
  ['text', ' 架空\u200b大学\n工学部 ', '架空大学 工学部'],
  ['text', 731, '731'],
  ['date', '　', null],
])('a %s written as %s is %s', (type, given, value) => {
  expect(read(type, given)).toEqual({ value });
});

test.each([
  ['number', '1,20'],
  ['number', '1 200'],
  ['number', '600〜700'],
  ['number', '1.23457E+11'],
  ['number', '1234567890123456'],
  ['number', '万'],
  ['date', '2027/2/29'],
  ['date', '4/5/2027'],
  ['date', '2027-03-31T15:00:00Z'],
  ['choice', '技術'],
  ['text', 'あ'.repeat(201)],
  ['text', 'a\u0000'],
])('a %s written as %s is refused', (type, given) => {
  expect(read(type, given)).toHaveProperty('fault');
});
