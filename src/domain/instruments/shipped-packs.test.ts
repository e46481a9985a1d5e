import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import worked from '../scoring/pfs-cases.json';
import { renamedScales } from './elements.ts';
import { packPictures, readPack } from './read-pack.ts';

const shipped = [
  { code: 'PFS', kind: 'paired', items: 36, scales: 12 },
  { code: 'BA-J3', kind: 'paired', items: 36, scales: 12 },
  { code: 'BIG5', kind: 'likert', items: 50, scales: 5 },
  { code: 'EQ', kind: 'likert', items: 40, scales: 5 },
  { code: 'BMS', kind: 'keyed', items: 20, scales: 2 },
  { code: 'NLP', kind: 'likert', items: 24, scales: 4 },
  { code: 'BRAND', kind: 'likert', items: 24, scales: 4 },
];

const reading = (code) =>
  readPack(JSON.parse(readFileSync(`instruments/${code.toLowerCase()}/pack.json`, 'utf8')));
const packOf = (code) => reading(code).pack;
const ofKind = (...kinds) => shipped.filter(({ kind }) => kinds.includes(kind));

/** The parts of a pack's items that each count for one scale. */
const statementsOf = ({ items }) => items.flatMap((item) => (item.a ? [item.a, item.b] : [item]));
const wordingsOf = (pack) => statementsOf(pack).map(({ text, variants }) => text ?? variants[0].text);
const standingsOf = ({ scales }) => scales.flatMap(({ texts }) => [texts.high, texts.middle, texts.low]);
const reportTextsOf = (pack) => standingsOf(pack).flatMap((texts) => Object.values(texts).flat());

/** The pairs of texts whose sets of character pairs have a Dice coefficient over `limit`. */
function alike(texts, limit) {
  const sets = texts.map((text) => new Set([...text].slice(1).map((char, i) => text[i] + char)));
  const dice = (a, b) => (2 * [...a].filter((pair) => b.has(pair)).length) / (a.size + b.size);
  return texts.flatMap((left, i) =>
    texts.filter((_, j) => j > i && dice(sets[i], sets[j]) > limit).map((right) => [left, right]),
  );
}

it('covers every shipped folder', () => {
  expect(readdirSync('instruments').sort()).toEqual(shipped.map(({ code }) => code.toLowerCase()).sort());
});

describe.each(shipped)('$code', ({ code, kind, items, scales }) => {
  const pack = packOf(code);

  it('loads as a sample that says how it was made', () => {
    expect(reading(code).errors).toBeUndefined();
    expect(pack).toMatchObject({ code, kind, isSample: true, notForSelection: code === 'NLP' });
    expect(pack.provenance).toMatch(/AIモデル.*検証は行っていません/);
    expect(pack.timeLimitMinutes !== undefined).toBe(kind === 'keyed');
    expect(pack.guide.rules[0]).toContain(`全部で${items}問、${pack.pageSizes.length}ページ`);
  });

  it('measures every scale equally often', () => {
    const statements = statementsOf(pack);
    const counts = pack.scales.map(({ id }) => statements.filter(({ scale }) => scale === id).length);
    expect(pack.items).toHaveLength(items);
    expect(counts).toEqual(Array(scales).fill(statements.length / scales));
  });

  it('has no two items worded alike', () => {
    expect(alike(wordingsOf(pack), 0.35)).toEqual([]);
  });

  it('has every text for each scale and standing, and repeats none', () => {
    const texts = [...pack.scales.map(({ description }) => description), ...reportTextsOf(pack)];
    expect(texts.filter(({ length }) => length < 10)).toEqual([]);
    expect(new Set(texts).size).toBe(texts.length);
    expect(standingsOf(pack).filter(({ interviewQuestions }) => interviewQuestions.length < 2)).toEqual([]);
  });

  it('interprets scores as tendencies', () => {
    expect(standingsOf(pack).filter(({ interpretation }) => !interpretation.includes('傾向'))).toEqual([]);
  });
});

it.each(ofKind('likert', 'keyed'))('$code never asks about one scale twice running', ({ code }) => {
  const { items } = packOf(code);
  expect(items.filter(({ scale }, i) => scale === items[i - 1]?.scale)).toEqual([]);
});

describe.each(ofKind('likert'))('$code, a likert pack', ({ code }) => {
  const pack = packOf(code);

  it('reverses half of each scale', () => {
    for (const { id } of pack.scales) {
      const items = pack.items.filter(({ scale }) => scale === id);
      expect(items.filter(({ reverse }) => reverse).length, id).toBe(items.length / 2);
    }
  });

  // Answering 当てはまらない to a negative statement would be a double negative.
  it('has no negative statement', () => {
    expect(wordingsOf(pack).filter((text) => /ない|ません/.test(text))).toEqual([]);
  });
});

describe.each(ofKind('paired'))('$code, a paired pack', ({ code }) => {
  const pack = packOf(code);

  it('has the pairs of the worked cases, in their order and on their sides', () => {
    const numberOf = ({ scale }) => pack.scales.findIndex(({ id }) => id === scale) + 1;
    expect(pack.items.map(({ a, b }) => [numberOf(a), numberOf(b)])).toEqual(worked.pairs);
    expect(pack.pageSizes).toEqual([10, 10, 10, 6]);
    expect(pack.guide.rules.length).toBeGreaterThanOrEqual(8);
  });

  it('has statements short enough for a phone, and within two characters of each other in a pair', () => {
    expect(wordingsOf(pack).filter(({ length }) => length < 16 || length > 26)).toEqual([]);
    expect(pack.items.filter(({ a, b }) => Math.abs(a.text.length - b.text.length) > 2)).toEqual([]);
  });

  it("takes a partner's element names", () => {
    expect(renamedScales(pack, ['開拓心'])).toEqual({ challenge: '開拓心' });
  });

  // No text names a scale: a statement would give the key away, and any other would miss a partner's renaming.
  it('names no element in any text', () => {
    const texts = pack.scales.flatMap(({ description, tendency, card }) => [
      description,
      tendency,
      ...card.texts,
    ]);
    const namesOne = (text) => pack.scales.some(({ name }) => text.includes(name));
    expect(
      [
        ...wordingsOf(pack),
        ...texts,
        ...reportTextsOf(pack),
        ...pack.portrait.map(({ text }) => text),
      ].filter(namesOne),
    ).toEqual([]);
  });

  it.each(pack.scales)('describes $name briefly and as a tendency', ({ description, tendency, card }) => {
    expect(description).toMatch(/^.{10,32}$/);
    expect(tendency).toMatch(/^.{50,70}$/);
    expect(tendency).toContain('傾向');
    expect(card.texts[1]).toContain('傾向');
  });
});

it('gives BA-J3 the elements of PFS, and statements of its own', () => {
  const forms = ['PFS', 'BA-J3'].map(packOf);
  const [pfs, parallel] = forms.map(({ scales }) => scales.map(({ card, ...element }) => element));
  expect(parallel).toEqual(pfs);
  expect(forms[1].portrait).toEqual(forms[0].portrait);
  expect(alike(forms.flatMap(wordingsOf), 0.35)).toEqual([]);
});

it('ships a different JPEG for each element of PFS', () => {
  const pictures = packPictures(packOf('PFS')).map((name) =>
    readFileSync(`instruments/pfs/pictures/${name}`, 'hex'),
  );
  expect(new Set(pictures).size).toBe(12);
  expect(pictures.map((hex) => hex.slice(0, 6))).toEqual(Array(12).fill('ffd8ff'));
});
