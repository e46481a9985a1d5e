import { expect, test } from 'vitest';
import { blankForm, mergeForms } from './rating-form.ts';

test("a merge keeps each side's own levels, and this side's where both changed one", () => {
  const base = { overall: 3, ratings: { a: 1, b: 1, c: 1, d: 1 }, note: '' };
  const mine = { overall: 3, ratings: { a: 2, b: 1, c: 4 }, note: '' };
  const theirs = { overall: 5, ratings: { a: 1, b: 3, c: 5, d: 1 }, note: '' };
  expect(mergeForms(base, mine, theirs)).toEqual({ overall: 5, ratings: { a: 2, b: 3, c: 4 }, note: '' });
});

test.each([
  ['only they changed', '一', '一', '二', '二'],
  ['only this side changed', '一二', '一', '一二', '一'],
  ['both added to', '一', '一二', '一三', '一三\n二'],
  ['both rewrote', '一', '二', '三', '三\n二'],
  ['this side typed on from', '', '一二', '一', '一二'],
  ['they emptied while this side typed', '一', '一二', '', '一二'],
])('a note that %s loses nothing typed', (_case, base, mine, theirs, merged) => {
  const [a, b, c] = [base, mine, theirs].map((note) => ({ ...blankForm, note }));
  expect(mergeForms(a, b, c).note).toBe(merged);
});
