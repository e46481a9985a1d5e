import { describe, expect, it } from 'vitest';
import habitsJson from '../../../e2e/fixtures/packs/habits/pack.json';
import miniJson from '../../../e2e/fixtures/packs/mini/pack.json';
import sumsJson from '../../../e2e/fixtures/packs/sums/pack.json';
import { readPack } from '../instruments/read-pack.ts';
import { rawScoresOf } from '../models/models.ts';
import { buildProfile } from './build-profile.ts';
import { scoreSitting } from './score-sitting.ts';

const habits = readPack(habitsJson).pack;
const sums = readPack(sumsJson).pack;

const answersOf = (values) =>
  Object.fromEntries(values.flatMap((value, i) => (value ? [[i + 1, value]] : [])));
const score = (pack, values, settings = {}) =>
  scoreSitting(pack, answersOf(values), { norm: null, seconds: null, ...settings });
const profileOf = (pack, values, norm = null) =>
  buildProfile(pack, score(pack, values, { norm }), { norm, scaleNames: {} });
const lengthened = (json, count, item) =>
  readPack({
    ...json,
    pageSizes: undefined,
    scales: json.scales.slice(0, 1),
    items: Array.from({ length: count }, (_, i) => ({ ...item(i), id: `q${i}` })),
  }).pack;

describe('a likert pack', () => {
  it('takes the mean after reversing, and has no standard scores without a norm', () => {
    expect(score(habits, [5, 2, 2, 5])).toEqual({
      raw: { order: 4.5, sharing: 1.5 },
      scores: null,
      consistency: null,
      ranking: ['order', 'sharing'],
      flags: [],
    });
    expect(() => score(habits, [5, 2, 2])).toThrow('Question 4');
  });

  it('scores a scale from 80% of its items, and no fewer', () => {
    const pack = lengthened(habitsJson, 5, () => habitsJson.items[0]);
    expect(rawScoresOf(pack, answersOf([1, 2, null, 4, 4])).raw).toEqual([2.75]);
    expect(rawScoresOf(pack, answersOf([1, 2, null, 4])).raw).toEqual([null]);
  });

  it('shows raw scores on their own axis, with texts by their place in the range', () => {
    const profile = profileOf(habits, [4, 2, 3, 4]);
    expect(profile).toMatchObject({
      isRaw: true,
      axis: { min: 1, max: 5, step: 1, reference: null },
      normLabel: '素点（基準集団なし）',
      scales: [
        { score: 3.5, low: null, standing: 'high', interpretation: '手順を決めてから動く傾向があります。' },
        { score: 2, percentile: null, standing: 'low' },
      ],
    });
    expect(profile.cautions[0]).toContain('人を選ぶ判断には使わないでください');
  });

  it('gives standard scores, bands and percentiles with a norm', () => {
    const frequencies = [
      { score: 3, count: 200 },
      { score: 3.5, count: 100 },
      { score: 5, count: 100 },
    ];
    const scale = { mean: 4, sd: 0.5, reliability: 0.84, frequencies };
    const norm = {
      name: '架空',
      size: 400,
      createdOn: '2027-01-01',
      version: 1,
      scales: { order: scale, sharing: scale },
    };
    const [order] = profileOf(habits, [4, 2, 3, 4], norm).scales;
    expect(order).toMatchObject({ score: 40, low: 33.4, high: 46.6, percentile: 62.5, standing: 'low' });
  });

  it('flags agreeing with everything only where that contradicts itself', () => {
    const agreeing = Array.from({ length: 20 }, (_, i) => 4 + (i % 2));
    const balanced = lengthened(habitsJson, 20, (i) => habitsJson.items[2 * (i % 2)]);
    expect(score(balanced, agreeing).flags).toEqual(['oneSided']);
    expect(
      score(
        lengthened(habitsJson, 20, () => habitsJson.items[0]),
        agreeing,
      ).flags,
    ).toEqual([]);
    expect(score(balanced, Array(20).fill(3), { seconds: 39 }).flags).toEqual([
      'sameInARow',
      'mostlyNeutral',
      'tooFast',
    ]);
  });
});

describe('a keyed pack', () => {
  it('counts the right answers of the drawn variants, a blank being wrong', () => {
    expect(score(sums, [2, 1, 2]).raw).toEqual({ numbers: 3 });
    expect(score(sums, [2, 1, 2], { draw: [1, 0, 0] }).raw).toEqual({ numbers: 2 });
    expect(score(sums, [4, null, 1], { draw: [1, 0, 0] }).raw).toEqual({ numbers: 1 });
  });

  it('flags many blanks and a run of one choice, but no run of blanks', () => {
    const long = lengthened(sumsJson, 20, () => sumsJson.items[2]);
    expect(score(long, [2], { seconds: 5 }).flags).toEqual(['manyUnanswered']);
    expect(score(long, Array(11).fill(2), { seconds: 54 }).flags).toEqual(['sameInARow', 'tooFast']);
  });
});

describe("a publisher's key with conversions", () => {
  const tableOf = (rows) => rows.map(([from, score]) => ({ from, score }));
  const conversions = [
    {
      table: tableOf([
        [0, 31],
        [2, 44],
        [4, 58],
        [6, 71],
      ]),
      reliability: 0.75,
    },
    {
      table: tableOf([
        [0, 35],
        [1.5, 50],
        [3, 66],
      ]),
    },
    { mean: 1, sd: 2 },
  ];
  const key = [
    { speed: [4, 2, 1, 0, 0], care: [-1, 0, 0, 1.5, 3] },
    { care: [2, 1, 0, 0, 0], dialogue: [0, 0, 1, 2, 4] },
    { speed: [0, 0, 0, 1, 2] },
  ];
  const { pack } = readPack({
    ...miniJson,
    code: 'PFS',
    normGroup: { name: '架空の社会人', size: 1200, createdOn: '2026-04-01' },
    scales: miniJson.scales.map((scale, i) => ({ ...scale, conversion: conversions[i] })),
    items: miniJson.items.map((item, i) => ({ ...item, points: key[i] })),
  });

  // Worked out from the key and the tables above, without the scorer.
  it.each([
    [[1, 5, 5], { speed: 6, care: -1, dialogue: 4 }, [71, 35, 65]],
    [[4, 3, 4], { speed: 1, care: 1.5, dialogue: 1 }, [31, 50, 50]],
    [[2, 2, 4], { speed: 3, care: 1, dialogue: 0 }, [44, 35, 45]],
    [[5, 1, 5], { speed: 2, care: 5, dialogue: 0 }, [44, 66, 45]],
  ])('scores %j', (values, raw, scores) => {
    expect(score(pack, values)).toMatchObject({ raw, scores, consistency: null });
  });

  it('names its group, and draws a band only where the reliability is known', () => {
    expect(profileOf(pack, [2, 2, 4])).toMatchObject({
      normLabel: '架空の社会人（1,200名、2026/04/01作成、第1版）',
      scales: [{ low: 35.8, high: 52.2, rawRange: { min: 0, max: 6 } }, { low: null }, { low: null }],
    });
  });

  it('can take points off for a wrong answer and none for a blank', () => {
    const penalised = lengthened(sumsJson, 3, () => ({
      ...sumsJson.items[2],
      points: { numbers: [-0.5, 1, -0.5] },
    }));
    expect(score(penalised, [2, 3, null]).raw).toEqual({ numbers: 0.5 });
  });
});
