import { sql } from 'kysely';
import { describe, expect, test, vi } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { system } from '../../platform/database/system.ts';
import { makeCustomer, makeExaminee, makePartner, makeTest } from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';

const seatCount = 9;
const range = { from: 1, to: seatCount };
const roster = new File([`番号,メモ1\n1,東京\n${seatCount},大阪\n`], '名簿.csv');

/** Every call that changes several seats of a test. */
const changes = {
  'reducing seats': async (params) => {
    const stored = await params.staff.call(calls.getTest, { params });
    return params.staff.send(calls.updateTest, { params, body: { ...stored, seats: 1 } });
  },
  'handing out links': (params) => params.staff.send(calls.issueLinks, { params, body: range }),
  'reissuing IDs': (params) => params.staff.send(calls.reissueIds, { params, body: range }),
  'importing a roster': (params) => params.staff.send(calls.importRoster, { params, file: roster }),
  'changing memos': (params) => {
    const examineeIds = params.seats.map(({ id }) => id).reverse();
    return params.staff.send(calls.changeExaminees, { params, body: { examineeIds, memo1: '一括' } });
  },
};
const names = Object.keys(changes);
const pairs = names.flatMap((first) =>
  names.flatMap((second) => (first === second ? [] : [[first, second]])),
);

// The embedded database runs one transaction at a time.
describe('when both are under way', async () => {
  if (!process.env.TEST_DATABASE_URL) return test.skip('needs a PostgreSQL server');
  const app = await startTestApp();
  const customer = await makeCustomer(app);

  async function untilWaiting(count) {
    const waiting = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
    await vi.waitUntil(async () => (await waiting.execute(app.sql)).rows.length >= count, {
      timeout: 60_000,
    });
  }

  test.each(pairs)('%s and %s do not deadlock', async (first, second) => {
    const made = await makeTest(app, { seats: seatCount }, customer);
    const replies = await system(app.services).transaction(async (tx) => {
      await tx.selectFrom('seats').select('id').where('id', '=', made.seats[4].id).forUpdate().execute();
      const begun = [changes[first](made)];
      await untilWaiting(1);
      // The admin makes the second call, because the same company's would wait in its queue and not at the lock.
      begun.push(changes[second]({ ...made, staff: app.admin }));
      await untilWaiting(2);
      return begun;
    });

    const [winner, loser] = await Promise.all(replies);
    expect(winner.statusCode).toBeLessThan(300);
    expect(loser.statusCode).toBeLessThan(500);
  });

  test.each([
    ['close-out', calls.closeOutTest, undefined, 'test_closed'],
    ['deletion', calls.deleteTest, { name: '新卒採用' }, 'not_signed_in'],
  ])('starts that race a %s are refused, since their licences are returned', async (_, call, body, code) => {
    const made = await makeTest(app, { seats: 6 });
    const examinees = await Promise.all([0, 1, 2].map((seat) => makeExaminee(app, made, { seat })));
    const { partner } = made.customer;

    const [shutting, ...starts] = await system(app.services).transaction(async (tx) => {
      await sql`select from licence_stock where partner_id = ${partner.id} for update`.execute(tx);
      const begun = [made.staff.send(call, { params: made, body })];
      await untilWaiting(1);
      begun.push(...examinees.map(({ client, part }) => client.send(calls.startPart, { params: part })));
      await untilWaiting(2);
      return begun;
    });

    expect((await shutting).statusCode).toBe(204);
    expect((await Promise.all(starts)).map((reply) => reply.json().code)).toEqual([code, code, code]);
    const { items } = await app.admin.call(calls.getStock, { params: partner });
    expect(items.find((stock) => stock.code === 'PFS').reservedCount).toBe(0);
  });

  test('two paper imports that each send a remaining-seats notice do not deadlock', async () => {
    const seller = await makeCustomer(app, await makePartner(app, { licences: { HABITS: 10 } }));
    const settings = { parts: [{ code: 'HABITS' }], remainingNoticeCount: 1 };
    // One sends its notice after it has used a licence, and the other before.
    const late = await makeTest(app, { ...settings, seats: 3 }, seller);
    const early = await makeTest(app, { ...settings, seats: 2 }, seller);
    const importAll = (client, params) => {
      const lines = ['受検者ID,h1,h2,h3,h4', ...params.seats.map(({ loginId }) => `${loginId},5,2,2,5`)];
      const file = new File([lines.join('\n')], '回答.csv');
      return client.send(calls.importPaperAnswers, {
        params,
        query: { code: 'HABITS', testedOn: '2027/2/20' },
        file,
      });
    };

    const replies = await system(app.services).transaction(async (tx) => {
      await sql`select from licence_stock where partner_id = ${seller.partner.id} for update`.execute(tx);
      const begun = [importAll(late.staff, late)];
      await untilWaiting(1);
      begun.push(importAll(app.admin, early));
      await untilWaiting(2);
      return begun;
    });
    for (const { statusCode } of await Promise.all(replies)) expect(statusCode).toBeLessThan(300);
  });
});
