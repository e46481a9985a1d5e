import { expect, onTestFinished, test, vi } from 'vitest';
import { foldWidth, hasMarkPile, isHiragana, searchKey, tidySpaces, toHiragana } from './text.ts';

test.each([
  ['ゔぃくとりあ', 'ゔぃくとりあ'],
  ['るーかす', 'るーかす'],
  ['ﾁｬﾝ', 'ちゃん'],
  ['ｶﾞｰﾍﾞﾗ', 'がーべら'],
  ['サノ　ツバサ', 'さの つばさ'],
  ['は゛は゜', 'ばぱ'],
])('the reading %s is stored as %s', (typed, stored) => {
  expect(toHiragana(typed)).toBe(stored);
  expect(isHiragana(stored)).toBe(true);
});

test.each(['佐野', 'sano', 'さの1'])('%s is no reading', (typed) => {
  expect(isHiragana(toHiragana(typed))).toBe(false);
});

test('a name keeps its characters and loses only its odd spaces', () => {
  expect(tidySpaces('　\ufa19谷\t　葛\u{e0100}子 ')).toBe('\ufa19谷 葛\u{e0100}子');
});

test.each([
  ['\ufa19谷', '神谷'],
  ['葛\u{e0100}城', '葛城'],
  ['ＡＢＣ　商事', 'abc商事'],
  ['ｱｵﾊﾞ', 'あおば'],
])('%s and %s share a search key', (one, other) => {
  expect(searchKey(one)).toBe(searchKey(other));
});

test('every character that folds into nothing but marks counts towards a pile', () => {
  const characters = Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code));
  const marks = characters.filter((character) => /^\p{M}+$/u.test(character.normalize('NFKD')));
  expect(marks).toContain('ﾞ');
  expect(marks.filter((mark) => !hasMarkPile(`a${mark.repeat(31)}`))).toEqual([]);
  expect(hasMarkPile(`a${'\u0301'.repeat(30)}`)).toBe(false);
});

test.each([foldWidth, toHiragana, searchKey])('%o normalises a pile in runs of 30 marks', (fold) => {
  const normalize = vi.spyOn(String.prototype, 'normalize');
  onTestFinished(() => normalize.mockRestore());
  fold(`a${'\u0301ﾞ゛\u0316'.repeat(200)}`);
  const runs = normalize.mock.contexts.flatMap((text) => text.slice(1).split('\u034f'));
  expect(Math.max(...runs.map((run) => run.length))).toBe(30);
});
