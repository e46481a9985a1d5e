import { expect, it } from 'vitest';
import pfsJson from '../../../instruments/pfs/pack.json';
import { readPack } from '../instruments/read-pack.ts';
import { assess } from './assessment.ts';
import { levelSpan } from './assessment-facts.ts';
import { fitOf, levelOf } from './fit.ts';
import worked from './pfs-cases.json';

const pfs = readPack(pfsJson).pack;
const { weights } = worked;
const even = Array(12).fill(50);
const assessed = (scores, changes = {}) =>
  assess({ pack: pfs, norm: null, weights: null, stressUsesThree: false, ...changes }, scores);

it.each(worked.cases)('matches the worked case $name', ({ scores, fit, level }) => {
  expect(fitOf(scores, { weights, mean: worked.ave, sd: worked.hensa })).toBeCloseTo(fit, 9);
  expect(fitOf(scores, { weights, mean: null, sd: null })).toBeCloseTo(fit, 9);
  expect(assessed(scores, { weights: { weights, mean: null, sd: null } })).toMatchObject({
    fit: Number(fit.toFixed(1)),
    level,
  });
});

it.each([
  [102, { fit: 80, level: 5, fitBand: { low: 80, high: 80 } }, '5'],
  [75, { fit: 75, level: 5, fitBand: { low: 66, high: 80 } }, '5'],
  [50, { fit: 50, level: 3, fitBand: { low: 41, high: 59, isAssumed: true } }, '2〜4'],
  [-3, { fit: 20, level: 1, fitBand: { low: 20, high: 20 } }, '1'],
])('shows a fit of %i within 20 to 80, with the levels that its band covers', (fit, expected, span) => {
  const onFirst = { weights: Array(12).fill(0).with(0, 1), mean: null, sd: null };
  const assessment = assessed(even.with(0, fit), { weights: onFirst });
  expect(assessment).toMatchObject(expected);
  expect(levelSpan(assessment.level, assessment.fitBand)).toBe(span);
});

it('prefers a given mean and SD to the implied ones', () => {
  expect(fitOf(even, { weights, mean: 100, sd: 25 })).toBe(55);
});

it('refuses weights and SDs that give no fit', () => {
  expect(() => fitOf(even, { weights: Array(12).fill(1), mean: null, sd: 10 })).toThrow('equal');
  expect(() => fitOf(even, { weights: [1, 0], mean: null, sd: null })).toThrow('each scale');
  expect(() => fitOf(even, { weights, mean: null, sd: 0 })).toThrow('above 0');
});

it.each([
  [34.94, 1],
  [34.95, 2],
  [45, 3],
  [54.949, 3],
  [54.95 - 1e-13, 4],
  [65, 5],
])('puts a fit of %f at level %i', (fit, level) => {
  expect(levelOf(pfs, fit)).toBe(level);
});

it('takes the cuts from the pack', () => {
  expect(levelOf({ ...pfs, levelCuts: [10, 20, 30, 40] }, 40)).toBe(5);
});

it('counts the optional stress scale only when asked', () => {
  // Two scales: 50 + 10·10 / 13.48 = 57.4. With the third: 50 − 10·10 / 15.67 = 43.6.
  const scores = even.with(6, 30).with(10, 55).with(11, 55);
  expect(assessed(scores).stressLevel).toBe(4);
  expect(assessed(scores, { stressUsesThree: true }).stressLevel).toBe(2);
});

it('has no stress level for a pack without stress scales', () => {
  expect(assessed(even, { pack: { ...pfs, stress: undefined } }).stressLevel).toBeNull();
});

it("spreads a fit by a norm's correlations, or by those assumed", () => {
  const weighting = { weights: [1, 1, 0], mean: null, sd: null };
  const measured = [
    [1, 0.62, 0],
    [0.62, 1, 0],
    [0, 0, 1],
  ];
  // The sum is 18 above its mean, and its SD 10·√(2 + 2r).
  expect(fitOf([60, 58, 50], weighting, measured)).toBeCloseTo(60, 9);
  expect(fitOf([60, 58, 50], weighting, 0)).toBeCloseTo(50 + 18 / Math.SQRT2, 9);
});
