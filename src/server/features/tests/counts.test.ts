import { expect, test, vi } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { answerPart, finishPart, makeExaminee, makeTest } from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { foldCounts } from './fold-counts.ts';

const app = await startTestApp();

test('the counts follow seats that start, finish and go, and folding changes none of them', async () => {
  const made = await makeTest(app, { seats: 5 });
  const counts = () => made.staff.call(calls.getTest, { params: made });
  await answerPart(await makeExaminee(app, made));
  await foldCounts(app.services);
  await finishPart(await makeExaminee(app, made, { seat: 1 }));
  await app.sql.deleteFrom('seats').where('id', '=', made.seats[4].id).execute();
  const expected = { seats: 4, inProgressCount: 1, finishedCount: 1 };
  expect(await counts()).toMatchObject(expected);

  await Promise.all([foldCounts(app.services), foldCounts(app.services)]);
  expect(await counts()).toMatchObject(expected);
  const rows = await app.sql.selectFrom('seatCounts').select('change').orderBy('status').execute();
  expect(rows).toEqual([{ change: 1 }, { change: 1 }, { change: 2 }]);
});

test('a backlog of more rows than one statement takes is folded whole', async () => {
  const made = await makeTest(app, { seats: 800 });
  for (const status of ['inProgress', 'notStarted', 'inProgress'])
    await app.sql.updateTable('seats').set({ status }).where('testId', '=', made.id).execute();
  await foldCounts(app.services);

  const rows = app.sql.selectFrom('seatCounts').select('isFolded').where('testId', '=', made.id);
  // The scheduled fold may hold some of them for a moment.
  await vi.waitFor(async () => expect(await rows.where('isFolded', '=', false).execute()).toEqual([]));
  expect((await rows.execute()).length).toBeLessThan(10);
  expect(await made.staff.call(calls.getTest, { params: made })).toMatchObject({
    seats: 800,
    inProgressCount: 800,
  });
});
