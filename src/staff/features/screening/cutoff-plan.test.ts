import { expect, test } from 'vitest';
import { countNearLine } from '../../../domain/screening/cutoff.ts';
import { conditionsOf } from './cutoff-plan.ts';

const distribution = Array.from({ length: 601 }, (_, step) => ({ score: (200 + step) / 10, count: 1 }));

const countMeeting = (conditions) =>
  distribution.filter(({ score }) =>
    conditions.every(({ op, value }) => (op === 'gte' ? score >= value : score <= value)),
  ).length;

test('the people listed near a line are those who were counted', () => {
  for (const line of [20, 33.3, 50, 52.7, 80]) {
    for (const margin of [0.1, 3.76, 4.2, 9]) {
      expect({
        aboveCount: countMeeting(conditionsOf('nearAbove', 'PFS.fit', line, margin)),
        belowCount: countMeeting(conditionsOf('nearBelow', 'PFS.fit', line, margin)),
      }).toEqual(countNearLine(distribution, line, margin));
    }
  }
});
