import { expect, test } from 'vitest';
import { shortTestName } from './table-view.ts';

test.each([
  [['2028年卒 新卒採用 第1期', '2028年卒 新卒採用 第2期'], '第1期'],
  [['新卒 一次', '中途 一次'], '新卒 一次'],
  [['新卒 採用', '新卒 採用 追加'], '新卒 採用'],
])('among %j the first test is shown as %s', (names, shown) => {
  expect(shortTestName(names[0], { choices: names.map((label) => ({ value: label, label })) })).toBe(shown);
});
