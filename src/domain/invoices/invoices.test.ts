import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../arrays.ts';
import { isRegistrationNumber } from './invoice.ts';
import { lastDayOf, monthAfter } from './months.ts';
import { priceLines, totalsOf } from './price-lines.ts';

test('tax is rounded once for each rate, towards zero', () => {
  const lines = [105, 105, 105].map((amount) => ({ amount, taxRate: 10 }));
  expect(totalsOf([...lines, { amount: -999, taxRate: 8 }])).toEqual({
    taxes: [
      { taxRate: 10, subtotal: 315, tax: 31 },
      { taxRate: 8, subtotal: -999, tax: -79 },
    ],
    total: -732,
  });
});

test.each([
  // The National Tax Agency's own corporate number.
  ['T7000012050002', true],
  ['T8000012050002', false],
  ['T7000012050020', false],
  ['7000012050002', false],
  ['T700001205000', false],
])('%s as a registration number: %s', (text, isValid) => {
  expect(isRegistrationNumber(text)).toBe(isValid);
});

test('months end on their last day', () => {
  expect(['2028-02', monthAfter('2026-12', 2)].map(lastDayOf)).toEqual(['2028-02-29', '2027-02-28']);
});

test('whatever the prices did, taking everything back refunds exactly what was billed', () => {
  const step = fc.record({ change: fc.integer({ min: -50, max: 50 }), price: fc.nat(5000) });
  const property = fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
    const purchases = [];
    const billed = [];
    for (const [index, { change, price }] of [...steps, { change: -1e6, price: 1 }].entries()) {
      const quantity = Math.max(change, -sum(purchases.map((purchase) => purchase.quantity)));
      if (quantity === 0) continue;
      const month = monthAfter('2027-01', index);
      purchases.push({ entryId: index, date: `${month}-15`, code: 'PFS', name: 'PFS', quantity });

      const { lines, obstacles } = priceLines(month, {
        purchases,
        billed,
        prices: { PFS: price },
        taxRate: 10,
      });
      expect(obstacles).toEqual([]);
      expect(sum(lines.map((line) => line.quantity))).toBe(quantity);
      billed.push(...lines);
    }
    expect(sum(billed.map((line) => line.amount))).toBe(0);
  });
  fc.assert(property, { seed: 1 });
});
