import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { unresolved } from '../../domain/instruments/pack-defaults.ts';
import { readPack } from '../../domain/instruments/read-pack.ts';
import { scoreSitting } from '../../domain/scoring/score-sitting.ts';
import { withoutSpace } from '../pdf/read-pdf.test-support.ts';
import { paper } from '../pdf/theme.ts';

export function packFrom(json) {
  const read = readPack(unresolved(json));
  expect(read.errors).toBeUndefined();
  return read.pack;
}

export const packs = Object.fromEntries(
  ['PFS', 'BA-J3', 'BIG5', 'EQ', 'BMS', 'NLP', 'BRAND'].map((code) => [
    code,
    packFrom(JSON.parse(readFileSync(`instruments/${code.toLowerCase()}/pack.json`, 'utf8'))),
  ]),
);

export const subject = {
  testedOn: '2026-12-01',
  name: '見本 花子',
  kana: 'みほん はなこ',
  loginId: 'K0004',
  birthDate: '2004-04-02',
  age: 22,
};

export const letterhead = {
  customerName: '架空商事',
  testName: '新卒一次選考',
  issuerName: '架空人材',
  issuedOn: '2026-12-25',
  logo: null,
};

export const partOf = (pack, changes = {}) => ({
  pack,
  scaleNames: {},
  weights: null,
  stressUsesThree: false,
  ...changes,
});

/** A narrow norm, under which strong answers go off both ends of the chart. */
export function normOf(pack, name) {
  const scale = { mean: pack.kind === 'paired' ? 0 : 3, sd: 0.2, reliability: 0.8 };
  const scales = Object.fromEntries(pack.scales.map(({ id }) => [id, scale]));
  return { name, size: 250, createdOn: '2026-04-01', version: 1, scales };
}

export function resultOf(pack, answerTo, { norm = null, seconds = 600 } = {}) {
  const answers = Object.fromEntries(pack.items.map((item, index) => [index + 1, answerTo(item, index)]));
  const score = scoreSitting(pack, answers, { norm, seconds });
  return { code: pack.code, score, norm, answers, draw: [], seconds, testedOn: '2026-12-01' };
}

export const requestOf = (parts, results, changes = {}) => ({
  ...letterhead,
  parts,
  results,
  reportKeys: [],
  subject,
  ...changes,
});

export function expectTexts(page, texts) {
  for (const text of texts) expect(page.text).toContain(withoutSpace(text));
}

/** No text leaves the margins or lies on other text. */
export function expectTidy({ runs, text }) {
  const isOutside = ({ left, right, top, bottom }) =>
    left < paper.margin - 0.5 ||
    right > paper.width - paper.margin + 0.5 ||
    top < paper.margin - 1 ||
    bottom > paper.height - 28;
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 0.5 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 0.5;

  expect(runs.filter(isOutside)).toEqual([]);
  expect(runs.filter((run) => runs.some((other) => other !== run && overlap(run, other)))).toEqual([]);
  expect(text).not.toMatch(/NaN|undefined|null|Infinity/);
}
