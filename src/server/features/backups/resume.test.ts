import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { makeCustomer, makePartner, makeTest } from '../../test-support/factories.ts';
import { holdJobs } from '../../test-support/held-jobs.ts';
import { startMailbox } from '../../test-support/mailbox.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { seedPeople } from '../analysis/people.test-support.ts';
import { dispatchMails } from '../invitations/dispatch.ts';
import { sweepRetention } from '../privacy/sweep.ts';
import { purgeDeletedTests } from '../test-lifecycle/purge.ts';
import { resumeAfterRestore } from './resume.ts';

const mailbox = await startMailbox();
const app = await startTestApp({ ...mailbox.variables, BASE_URL: 'https://exam.example.com' });

/** Imitates a restore, which keeps the rows that `work` wrote and loses its jobs. */
async function restoreAfter(work) {
  const jobs = holdJobs(app);
  await work();
  jobs.lose();
  await sql`insert into restores (backed_up_at, restored_at) values (now(), now())`.execute(app.sql);
  await resumeAfterRestore(app.services);
}

test.each([
  ['was not yet written', 'unwritten@example.com', async () => {}],
  ['was waiting its turn', 'waiting@example.com', (testId) => dispatchMails(app.services, { testId })],
])('after a restore, an invitation that %s is sent', async (_, email, advance) => {
  const made = await makeTest(app);
  await app.sql.updateTable('seats').set({ email }).where('id', '=', made.seats[0].id).execute();
  await restoreAfter(async () => {
    await made.staff.call(calls.mailExaminees, { params: made, body: { kind: 'invitation' } });
    await advance(made.id);
  });
  expect((await mailbox.mailTo(email)).text).toContain(made.key);
});

test('after a restore, a rescoring is carried out', async () => {
  const customer = await makeCustomer(app, await makePartner(app, { licences: { MINI: 200 } }));
  const made = await makeTest(app, { seats: 200, parts: [{ code: 'MINI' }] }, customer);
  const { versionId } = await seedPeople(app, made, 200, { seed: 7 });
  const params = { id: made.customer.id, versionId };
  const norm = await app.admin.call(calls.buildOwnNorm, { params, body: { name: '架空の基準' } });
  await restoreAfter(() =>
    app.admin.call(calls.rescoreTest, { params: made, body: { code: 'MINI', normId: norm.id } }),
  );

  const rescoring = async () =>
    (await app.admin.call(calls.listTestNorms, { params: made })).parts[0].rescoring;
  await expect.poll(rescoring, { timeout: 100_000 }).toMatchObject({ state: 'done', rescoredCount: 200 });
});

// Staff may have undone either after the backup, and an erasure is for ever.
test('after a restore, a deleted or expired test has its 30 days anew', async () => {
  const [deleted, expired] = [await makeTest(app), await makeTest(app)];
  for (const made of [deleted, expired]) await seedPeople(app, made, 1);
  await deleted.staff.call(calls.deleteTest, { params: deleted, body: { name: '新卒採用' } });
  await app.sql
    .insertInto('retentionPeriods')
    .values({ partnerId: expired.customer.partner.id, customerId: expired.customer.id, months: 1 })
    .execute();
  async function erasedOn(day: string) {
    app.setClock(`${day}T10:00:00+09:00`);
    await purgeDeletedTests(app.services);
    await sweepRetention(app.services);
    await app.sql.updateTable('retentionNotices').set({ mailState: 'sent' }).execute();
    const ids = [deleted, expired].map(({ seats }) => seats[0].id);
    return (
      await app.sql
        .selectFrom('seats')
        .select('id')
        .where('id', 'in', ids)
        .where('erasedAt', 'is not', null)
        .execute()
    ).length;
  }
  expect(await erasedOn('2027-03-20')).toBe(0);

  app.setClock('2027-03-25T10:00:00+09:00');
  await restoreAfter(async () => {});
  expect([await erasedOn('2027-03-25'), await erasedOn('2027-04-23'), await erasedOn('2027-04-25')]).toEqual([
    0, 0, 2,
  ]);
});
