import { expect, it } from 'vitest';
import pfsJson from '../../../instruments/pfs/pack.json';
import { readPack } from '../instruments/read-pack.ts';
import { trendOf } from './trend.ts';

it("keeps a group's mean and median fit within 20 to 80", () => {
  const { pack } = readPack(pfsJson);
  // With every score at 50, this mean and SD put the fit at 102.
  const weights = { weights: [1, ...Array(11).fill(0)], mean: 24, sd: 5 };
  const even = Object.fromEntries(pack.scales.map(({ id }) => [id, 0]));
  const [fit] = trendOf({ pack, norm: null, weights, scaleNames: {} }, [[even, even]]).measures;
  expect(fit.distributions).toMatchObject([{ mean: 80, median: 80 }]);
});
