import { expect, test, vi } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { answerPart, finishPart, makeExaminee, makeTest } from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { sumSeatCounts } from '../housekeeping/operations.ts';
import { foldSeatCounts } from './count-queries.ts';

const app = await startTestApp();

test('the counts follow seats that start, finish and go, and folding changes none of them', async () => {
  const made = await makeTest(app, { seats: 5 });
  const counts = () => made.staff.call(calls.getTest, { params: made });
  await answerPart(await makeExaminee(app, made));
  await sumSeatCounts(app.services);
  await finishPart(await makeExaminee(app, made, { seat: 1 }));
  await app.sql.deleteFrom('seats').where('id', '=', made.seats[4].id).execute();
  const expected = { seats: 4, inProgressCount: 1, finishedCount: 1 };
  expect(await counts()).toMatchObject(expected);

  await Promise.all([sumSeatCounts(app.services), sumSeatCounts(app.services)]);
  expect(await counts()).toMatchObject(expected);
  const rows = await app.sql.selectFrom('seatCounts').select('change').orderBy('status').execute();
  expect(rows).toEqual([{ change: 1 }, { change: 1 }, { change: 2 }]);
});

test('a backlog of 4,800 rows is folded whole, in three statements', async () => {
  const made = await makeTest(app, { seats: 800 });
  const transformQuery = vi.fn(({ node }) => node);
  // In one transaction, so that the scheduled fold takes none of the rows.
  await app.sql.transaction().execute(async (tx) => {
    for (const status of ['inProgress', 'notStarted', 'inProgress'])
      await tx.updateTable('seats').set({ status }).where('testId', '=', made.id).execute();
    await foldSeatCounts(tx.withPlugin({ transformQuery, transformResult: async ({ result }) => result }));
  });

  expect(transformQuery).toHaveBeenCalledTimes(3);
  const rows = await app.sql
    .selectFrom('seatCounts')
    .select('isFolded')
    .where('testId', '=', made.id)
    .execute();
  expect(rows.length).toBeLessThan(10);
  expect(await made.staff.call(calls.getTest, { params: made })).toMatchObject({
    seats: 800,
    inProgressCount: 800,
  });
});
