import { expect, onTestFinished, test, vi } from 'vitest';
import { withoutHonorific } from './names.ts';
import { foldWidth, hasTooManyMarks, isHiragana, searchKey, tidySpaces, toHiragana } from './text.ts';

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

test('pasted invisibles go, but for those that shape a character', () => {
  expect(tidySpaces('\u200e森\ufeff川\u200d \u200b 葵\u2069')).toBe('森川 葵');
  expect(foldWidth('\u202aＫ\u200b1\ufe0f \u202c')).toBe('K1');
  for (const shaped of ['👩\u200d💻', 'علی\u200cرضا']) expect(tidySpaces(shaped)).toBe(shaped);
});

test.each([
  ['山田 太郎 様', '山田 太郎'],
  ['山田太郎様', '山田太郎'],
  ['山田 太郎殿', '山田 太郎'],
  ['山田太郎 さん', '山田太郎'],
  ['Sean Smith 様', 'Sean Smith'],
  ['やまだ たろう さま', 'やまだ たろう'],
  ['王 麗君', '王 麗君'],
  ['李 君', '李 君'],
  ['足利 尊氏', '足利 尊氏'],
  ['アリ ハッサン', 'アリ ハッサン'],
  ['小林 あさま', '小林 あさま'],
  ['様', '様'],
])('%s without an honorific is %s', (written, name) => {
  expect(withoutHonorific(written)).toBe(name);
});

test.each([
  ['\ufa19谷', '神谷'],
  ['葛\u{e0100}城', '葛城'],
  ['ＡＢＣ　商事', 'abc商事'],
  ['ｱｵﾊﾞ', 'あおば'],
  ['\u2ed1\u2f95川', '長谷川'],
  ['\u2ec4村', '西村'],
  ['\u2f3e田 \u2fca木', '戸田 黒木'],
  ['髙﨑', '高崎'],
  ['渡邉 齋藤 𠮷澤', '渡辺 斉藤 吉沢'],
  ['竹ヶ原', '竹ケ原'],
  ['O’Neil', "o'neil"],
  ['\u202a森\u200b川\u00ad\u202c', '森川'],
])('%s and %s share a search key', (one, other) => {
  expect(searchKey(one)).toBe(searchKey(other));
});

test('every character that folds into nothing but marks counts towards a pile', () => {
  const characters = Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code));
  const marks = characters.filter((character) => /^\p{M}+$/u.test(character.normalize('NFKD')));
  expect(marks).toContain('ﾞ');
  expect(marks.filter((mark) => !hasTooManyMarks(`a${mark.repeat(31)}`))).toEqual([]);
  expect(hasTooManyMarks(`a${'\u0301'.repeat(30)}`)).toBe(false);
});

test.each([foldWidth, toHiragana, searchKey])('%o normalises a pile in runs of 30 marks', (fold) => {
  const normalize = vi.spyOn(String.prototype, 'normalize');
  onTestFinished(() => normalize.mockRestore());
  fold(`a${'\u0301ﾞ゛\u0316'.repeat(200)}`);
  const runs = normalize.mock.contexts.flatMap((text) => text.slice(1).split('\u034f'));
  expect(Math.max(...runs.map((run) => run.length))).toBe(30);
});
