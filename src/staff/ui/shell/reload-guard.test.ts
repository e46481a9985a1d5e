import { expect, test } from 'vitest';
import { judgeReload } from './reload-guard.ts';

test.each([
  [799, 'stop'],
  [800, 'refuse'],
  [4999, 'refuse'],
  [5000, 'allow'],
  // The device's clock was put back.
  [-60_000, 'allow'],
])('a reload %i ms after the last: %s', (gap, verdict) => {
  expect(judgeReload(gap)).toBe(verdict);
});
