import { expect, test } from 'vitest';
import { groupRates } from './pass-rates.ts';

const group = (passCount, size) => ({ label: `${passCount}/${size}`, size, passCount, isUnstated: false });

test('a gap that is clear between two groups may be chance when they are the extremes of twenty', () => {
  const extremes = [group(22, 36), group(12, 34)];
  const middling = Array.from({ length: 18 }, () => group(15, 33));
  const gap = { belowFourFifths: true, fisherTwoSidedP: expect.closeTo(0.035, 2) };
  expect(groupRates(extremes)[1]).toMatchObject({ ...gap, mayBeChance: false });
  expect(groupRates([...extremes, ...middling])[1]).toMatchObject({ ...gap, mayBeChance: true });
  expect(groupRates([group(22, 36), group(2, 34), ...middling])[1].mayBeChance).toBe(false);
});
