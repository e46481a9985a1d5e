import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { searchKey } from '../../domain/japanese/text.ts';
import { startTestApp } from '../test-support/test-app.ts';

const app = await startTestApp();

// Greek is left out: JavaScript lowers a word's last Σ to ς, which a database does not.
const blocks = {
  latin: [0x1, 0x17f],
  vietnamese: [0x1ea0, 0x1ef9],
  combiningMarks: [0x300, 0x323],
  greekCapitals: [0x391, 0x3a1],
  greek: [0x3a3, 0x3ce],
  cyrillic: [0x400, 0x45f],
  spacesAndPunctuation: [0x2000, 0x206f],
  oghamSpace: [0x1680, 0x1680],
  byteOrderMark: [0xfeff, 0xfeff],
  radicals: [0x2e80, 0x2fd5],
  kana: [0x3000, 0x30ff],
  enclosed: [0x3200, 0x32fe],
  kanji: [0x4e00, 0x9fff],
  extendedKanji: [0x3400, 0x353f],
  variantOfEarth: [0x2123d, 0x2123d],
  rareKanji: [0x20b9f, 0x20bb7],
  compatibilityKanji: [0xf900, 0xfa6d],
  hangul: [0xac00, 0xac40],
  widths: [0xff01, 0xffee],
  mongolianSelectors: [0x180b, 0x180f],
  selectors: [0xfe00, 0xfe0f],
  ideographicSelectors: [0xe0100, 0xe01ef],
};

const alphabets = Object.values(blocks).map(([first, last]) =>
  Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index)),
);

async function disagreements(phrases: string[]) {
  const { rows } =
    await sql`select phrase, search_key(phrase) as key from unnest(${phrases}::text[]) phrase`.execute(
      app.sql,
    );
  expect(rows).toHaveLength(phrases.length);
  return rows.filter(({ phrase, key }) => key !== searchKey(phrase));
}

test('SQL and the domain give one key for each character', async () => {
  expect(await disagreements(alphabets.flat())).toEqual([]);
});

test('SQL drops every character that Unicode calls invisible', async () => {
  const characters = Array.from({ length: 0xe1000 }, (_, code) => String.fromCodePoint(code));
  const invisibles = characters.filter((character) => /\p{Default_Ignorable_Code_Point}/u.test(character));
  expect(await disagreements(invisibles.map((invisible) => `か${invisible}\u3099`))).toEqual([]);
});

test('SQL and the domain agree for any phrase of them', async () => {
  const voicing = fc.constantFrom(...'かはウワｶﾊｳゝヽ゛゜ﾞﾟ\u3099\u309a 　');
  const unit = fc.oneof(
    { arbitrary: voicing, weight: 8 },
    ...alphabets.map((letters) => fc.constantFrom(...letters)),
  );
  const phrases = fc.sample(fc.string({ unit, maxLength: 8 }), { seed: 20270301, numRuns: 5000 });
  expect(await disagreements(phrases)).toEqual([]);
});
