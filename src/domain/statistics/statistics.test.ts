import { describe, expect, it } from 'vitest';
import habitsJson from '../../../e2e/fixtures/packs/habits/pack.json';
import pfsJson from '../../../instruments/pfs/pack.json';
import { dot } from '../arrays.ts';
import { readPack } from '../instruments/read-pack.ts';
import { errorVariances } from '../models/least-squares.ts';
import { normLabel } from '../scoring/norm.ts';
import { scoreSitting } from '../scoring/score-sitting.ts';
import { answersFrom, seededRandom, simulateAnswers, simulateProfile } from '../scoring/simulate.ts';
import { analyze } from './analyze.ts';
import { buildNorm, normTable } from './build-norm.ts';
import { centred, column, correlation, mean } from './descriptives.ts';
import { normalCdf } from './distributions.ts';
import { checkFairness, cohenD } from './fairness.ts';
import { fisherTwoSidedP } from './pass-rates.ts';
import { aucOf, proposeWeights } from './propose-weights.ts';
import { analyzeItems } from './reliability.ts';

const pfs = readPack(pfsJson).pack;
const habits = readPack(habitsJson).pack;
const label = { name: '架空の集団', createdOn: '2027-01-01', version: 1 };
const near = (value) => expect.closeTo(value, 9);

describe('item statistics', () => {
  it('agree with a worked example', () => {
    // Both items have variance 1 and their covariance is 0.5, so the total's variance is 3.
    const { alpha, items } = analyzeItems(
      ['a', 'b'],
      [
        [1, 1],
        [2, 3],
        [3, 2],
      ],
    );
    expect(alpha).toBeCloseTo(2 / 3, 9);
    expect(items[0]).toEqual({
      item: 'a',
      mean: 2,
      sd: 1,
      alphaIfDropped: null,
      correctedItemTotal: near(0.5),
    });
  });

  it.each([0, 1, 5])('are null, never NaN, for %i people who answer alike', (count) => {
    for (const pack of [habits, pfs]) {
      const answers = Object.fromEntries(pack.items.map((_, index) => [index + 1, 2]));
      const analysis = analyze(pack, Array(count).fill({ answers }));
      expect(Object.values(analysis)[0]).toMatchObject({
        n: count,
        alpha: null,
        reliability: null,
        sem: null,
      });
      expect(JSON.parse(JSON.stringify(analysis))).toEqual(analysis);
    }
  });
});

describe('a norm', () => {
  const random = seededRandom(3);
  const group = Array.from({ length: 300 }, () => ({ answers: simulateAnswers(habits, random, 'honest') }));

  it('needs 200 people with a score, and is only a guide under 300', () => {
    const labelFor = (size) => normLabel(habits, buildNorm(habits, group.slice(0, size), label).norm);
    expect(buildNorm(habits, [...group.slice(0, 199), { answers: {} }], label).message).toContain('199名');
    expect(labelFor(200)).toMatch(/^参考基準：架空の集団（200名/);
    expect(labelFor(299)).toMatch(/^参考基準/);
    expect(labelFor(300)).toMatch(/^架空の集団/);
  });

  it('is refused when a scale does not vary', () => {
    const alike = group.map(({ answers }) => ({ answers: { ...answers, 2: 3, 4: 3 } }));
    expect(buildNorm(habits, alike, label).message).toContain('「共有」の得点が全員同じ');
  });

  it('uses n − 1, and counts half of the equal scores in a percentile', () => {
    const halves = group
      .slice(0, 200)
      .map(({ answers }, i) => ({ answers: { ...answers, 1: i % 2 ? 5 : 1, 3: 3 } }));
    const { order } = buildNorm(habits, halves, label).norm.scales;
    expect(order).toMatchObject({ mean: 3, sd: near(Math.sqrt(200 / 199)) });
    expect(normTable(order)).toMatchObject([
      { raw: 2, count: 100, percentile: 25 },
      { raw: 4, count: 100, percentile: 75, score: near(50 + 10 * Math.sqrt(199 / 200)) },
    ]);
  });
});

it.each([
  [-9, 0],
  [-1.959963984540054, 0.025],
  [0, 0.5],
  [1, 0.841344746068543],
  [7.9, 1],
])('finds a normal share below %f of %f', (z, share) => {
  expect(normalCdf(z)).toBeCloseTo(share, 12);
});

describe('fairness', () => {
  const people = (gender, scores) => scores.map((score) => ({ gender, score }));
  const passing = (gender, pass, fail) => people(gender, [...Array(pass).fill(55), ...Array(fail).fill(45)]);

  it.each([
    [[3, 1], [1, 3], 34 / 70],
    [[4, 0], [0, 4], 2 / 70],
    [[2, 0], [0, 3], 1 / 10],
    [[0, 5], [0, 7], 1],
  ])("gives Fisher's p for %j and %j", (top, bottom, p) => {
    expect(fisherTwoSidedP(top, bottom)).toBeCloseTo(p, 12);
  });

  it('passes those on the cutoff, and takes exactly four fifths as not below', () => {
    expect(checkFairness([...passing(1, 5, 5), ...passing(2, 4, 6), ...passing(0, 9, 9)], 55)).toMatchObject({
      male: { pass: 5, fail: 5, rate: 0.5 },
      impactRatio: near(0.8),
      belowFourFifths: false,
    });
    expect(checkFairness([...passing(1, 3, 7), ...passing(2, 5, 5)], 55).belowFourFifths).toBe(true);
    expect(checkFairness([...passing(1, 3, 7), ...passing(2, 5, 5)], 60).impactRatio).toBeNull();
  });

  it('hides a group under 10', () => {
    const few = [...passing(1, 5, 5), ...passing(2, 4, 5), ...people(2, [null])];
    expect(checkFairness(few, 55)).toMatchObject({ female: null, impactRatio: null, fisherTwoSidedP: null });
    expect(cohenD(few)).toBeNull();
  });

  it("takes Cohen's d as female minus male", () => {
    const male = passing(1, 5, 5);
    const female = people(
      2,
      male.map(({ score }) => score + 2),
    );
    expect(cohenD([...male, ...female])).toBeCloseTo(2 / Math.sqrt(250 / 9), 9);
  });
});

// The figures of docs/authoring/scoring.md.
describe('1,000 simulated people who take PFS', () => {
  const random = seededRandom(11);
  const profiles = Array.from({ length: 1000 }, () => centred(simulateProfile(pfs, random)));
  const sit = () => profiles.map((profile) => ({ answers: answersFrom(pfs, profile, random) }));
  const [first, second] = [sit(), sit()];
  const { norm } = buildNorm(pfs, first, label);
  const scoresOf = (group) =>
    group.map(({ answers }) => scoreSitting(pfs, answers, { norm, seconds: null }).scores);
  const scores = scoresOf(first);
  const agreement = (left, right) =>
    mean(pfs.scales.map((_, i) => correlation(column(left, i), column(right, i))));

  it('get their known profiles back', () => {
    expect(agreement(profiles, scores)).toBeCloseTo(0.85, 1);
  });

  it('give a reliability that matches their retest', () => {
    expect(errorVariances(pfs)).toEqual(Array(12).fill(near(7 / 48)));
    const estimated = mean(Object.values(norm.scales).map(({ reliability }) => reliability));
    const retest = agreement(scores, scoresOf(second));
    expect(retest).toBeCloseTo(0.72, 1);
    expect(Math.abs(estimated - retest)).toBeLessThan(0.02);
  });

  it('give scales that correlate at −1/11 on average', () => {
    const offDiagonal = norm.correlations.flatMap((row, i) => row.toSpliced(i, 1));
    expect(mean(offDiagonal)).toBeCloseTo(-1 / 11, 2);
  });

  const split = (isChosen) => [scores.filter((_, i) => isChosen(i)), scores.filter((_, i) => !isChosen(i))];

  it('give back the weights planted in their true profiles', () => {
    const planted = [0.5, 0.5, 0, 0, 0, -0.5, 0, 0, 0, 0, -0.5, 0];
    const { proposal } = proposeWeights(...split((i) => dot(planted, profiles[i]) > 0.55));
    expect(Math.hypot(...proposal.weights)).toBeCloseTo(1, 9);
    expect(dot(planted, proposal.weights)).toBeGreaterThan(0.97);
    expect(proposal.auc).toBeGreaterThan(0.9);
    expect(proposal.isSmallSample).toBe(false);
  });

  it('show no skill for groups chosen by chance, though the weights fit those very people', () => {
    const trials = Array.from({ length: 33 }, (_, i) => {
      const [chosen, others] = [scores.slice(30 * i, 30 * i + 10), scores.slice(30 * i + 10, 30 * i + 30)];
      const { weights, auc, isSmallSample } = proposeWeights(chosen, others).proposal;
      const fits = (rows) => rows.map((row) => dot(weights, row));
      return { auc, isSmallSample, fitted: aucOf(fits(chosen), fits(others)) };
    });
    expect(mean(trials.map(({ auc }) => auc))).toBeCloseTo(0.5, 1);
    expect(mean(trials.map(({ fitted }) => fitted))).toBeGreaterThan(0.75);
    expect(trials[0].isSmallSample).toBe(true);
  });

  it('give no weights from under 5 people, or from groups that do not differ', () => {
    expect(proposeWeights(...split((i) => i < 4)).message).toContain('5名以上');
    expect(proposeWeights(scores, scores).message).toContain('差がありません');
  });
});
