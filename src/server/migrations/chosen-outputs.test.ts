import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { calls } from '../../contract/calls.ts';
import { queueByHand } from '../features/batches/batches.test-support.ts';
import { updateTest } from '../features/tests/queries.ts';
import { finishPart, makeExaminee, makeTest } from '../test-support/factories.ts';
import { startTestApp } from '../test-support/test-app.ts';
import { chosenOutputs } from './0058-chosen-outputs.ts';

const app = await startTestApp();

test('a bulk file of 0.1.0 is withdrawn if it may mix readers, and otherwise learns its reports', async () => {
  const batches = [];
  for (const reports of [
    [],
    ['PFS:fit', 'group:fitList'],
    ['PFS:fit', 'PFS:feedback'],
    ['PFS:coaching', 'PFS:fit'],
  ]) {
    const made = await makeTest(app);
    await finishPart(await makeExaminee(app, made));
    batches.push(await queueByHand(app, made));
    await batches.at(-1).run();
    await updateTest(app.sql, made.id, { reports });
  }
  const ownLayout = JSON.stringify({ reports: [{ id: 'coaching', reader: 'examinee' }] });
  const backfill = /create view stored_choices.*drop view stored_choices;/s.exec(chosenOutputs)[0];
  await sql
    .raw(`
      update report_batches set reports = '{}';
      update instruments set pack = pack || '${ownLayout}' where code = 'PFS';
      ${backfill}
    `)
    .execute(app.sql);

  expect(
    await Promise.all(batches.map((params) => app.admin.call(calls.getBatch, { params }))),
  ).toMatchObject([
    { state: 'done', reports: ['PFS:profile'] },
    { state: 'done', reports: ['PFS:fit'] },
    { failure: 'outdated', file: null },
    { failure: 'outdated', file: null },
  ]);
});
