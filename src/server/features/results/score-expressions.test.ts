import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { assess } from '../../../domain/scoring/assessment.ts';
import { exactValue, measuresOf, shownValue } from '../../../domain/scoring/measures.ts';
import { scoreSitting } from '../../../domain/scoring/score-sitting.ts';
import { buildNorm } from '../../../domain/statistics/build-norm.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { inventPeople } from '../analysis/people.test-support.ts';
import { findNewestPack } from '../instruments/queries.ts';
import { shownScore } from './score-expressions.ts';

const app = await startTestApp();

const table = [2, 2.5, 3, 4].map((from, row) => ({ from, score: 5 + 30 * row }));
const withTable = (pack) => ({
  ...pack,
  scales: pack.scales.map((scale) => ({ ...scale, conversion: { table } })),
});

test.each([
  ['PFS', 'provisional values'],
  ['PFS', 'a norm'],
  ['BMS', 'raw scores'],
  ['BMS', 'a norm'],
  ['BIG5', 'raw scores'],
  ['BIG5', 'a table'],
])('SQL, the measures and the reports show the same %s scores under %s', async (code, basis) => {
  const shipped = await findNewestPack(app.sql, code);
  const pack = basis === 'a table' ? withTable(shipped) : shipped;
  const people = inventPeople(pack, 200);
  const label = { name: '架空', createdOn: '2027-01-01', version: 1 };
  const norm = basis === 'a norm' ? buildNorm(pack, people, label).norm : null;
  const weights = { weights: pack.scales.map((_, index) => (index % 3) - 0.5), mean: 12, sd: null };
  const part = { pack, norm, weights, scaleNames: {}, stressUsesThree: true };
  const results = people.map(({ answers, draw }) =>
    scoreSitting(pack, answers, { norm, seconds: null, draw }),
  );
  const stored = results.map(({ raw }) => `{{${Object.values(raw)}}}`);

  for (const measure of measuresOf(part)) {
    const { rows } = await sql`
      select ${shownScore(measure, [part])} as shown
      from (select unnest(${[...stored, null]}::text[])::float8[] as raw_scores) seats
    `.execute(app.sql);
    const expected = results.map((result) => {
      const { fit, stressLevel } = assess(part, result.scores);
      const shown = shownValue(measure, exactValue(measure, { [code]: result }));
      if (measure.kind === 'fit') expect(shown).toBe(fit);
      return measure.kind === 'stress' ? stressLevel : shown;
    });
    expect(rows.map(({ shown }) => shown)).toEqual([...expected, null]);
  }
});

test('under a norm, the total is the standard score of the number right', async () => {
  const pack = await findNewestPack(app.sql, 'BMS');
  const people = inventPeople(pack, 200);
  const { norm } = buildNorm(pack, people, { name: '架空', createdOn: '2027-01-01', version: 1 });
  const [total] = measuresOf({ pack, norm, weights: null, scaleNames: {}, stressUsesThree: false });
  const results = people.map(({ answers, draw }) =>
    scoreSitting(pack, answers, { norm, seconds: null, draw }),
  );

  const rights = results.map(({ raw }) => raw.wordProblems + raw.tables);
  const mean = rights.reduce((sum, right) => sum + right) / 200;
  const sd = Math.sqrt(rights.reduce((sum, right) => sum + (right - mean) ** 2, 0) / 199);
  expect(results.map((result) => exactValue(total, { BMS: result }))).toEqual(
    rights.map((right) => expect.closeTo(50 + (10 * (right - mean)) / sd, 6)),
  );
});
