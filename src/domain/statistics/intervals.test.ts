import { expect, test } from 'vitest';
import { seededRandom } from '../scoring/simulate.ts';
import { differenceOf } from './difference.ts';
import { t95 } from './distributions.ts';
import { aucInterval, aucOf } from './propose-weights.ts';

// With 1 and 2 degrees of freedom the quantile has a closed form.
test.each([
  [1, Math.tan(0.475 * Math.PI)],
  [2, 0.95 / Math.sqrt(2 * 0.975 * 0.025)],
  [9, 2.262157162798],
  [30, 2.042272456301],
  [1000, 1.962339080826],
])("Student's t for a 95%% interval with %i degrees of freedom is %f", (degrees, t) => {
  expect(t95(degrees)).toBeCloseTo(t, 10);
});

test("a difference has Welch's interval, as R gives it for Student's sleep data", () => {
  const first = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2];
  const second = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4];
  expect(differenceOf(first, second)).toEqual({
    value: expect.closeTo(-1.58, 9),
    low: expect.closeTo(-3.3654832, 7),
    high: expect.closeTo(0.2054832, 7),
    d: expect.closeTo(-0.832, 3),
  });
  expect(differenceOf(Array(10).fill(1), Array(10).fill(2))).toBeNull();
});

test("an AUC's interval holds chance about 95 times in 100 for groups that do not differ", () => {
  const random = seededRandom(5);
  const draw = (count) => Array.from({ length: count }, random);
  const intervals = Array.from({ length: 1000 }, () => aucInterval(aucOf(draw(20), draw(40)), 20, 40));
  const share = intervals.filter(({ low, high }) => low <= 0.5 && high >= 0.5).length / 1000;
  expect(share).toBeGreaterThan(0.92);
  expect(share).toBeLessThan(0.98);
});

test('five people a side never prove a perfect AUC', () => {
  expect(aucInterval(1, 5, 5).low).toBeLessThan(0.7);
});
