import { expect, test } from 'vitest';
import { decideReload } from './reload-guard.ts';

test.each([
  [799, 'stop'],
  [800, 'refuse'],
  [4999, 'refuse'],
  [5000, 'allow'],
  // The device's clock was put back.
  [-60_000, 'allow'],
])('a reload %i ms after the last: %s', (gap, decision) => {
  expect(decideReload(gap)).toBe(decision);
});
