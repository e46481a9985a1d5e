import { sql } from 'kysely';
import { describe, expect, test, vi } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { system } from '../../platform/database/system.ts';
import { makeCustomer, makeTest } from '../../test-support/factories.ts';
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
describe('with both halfway through the seats', async () => {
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
      // Another company's call, or it would wait in its lane and not at the lock.
      begun.push(changes[second]({ ...made, staff: app.admin }));
      await untilWaiting(2);
      return begun;
    });

    const [winner, loser] = await Promise.all(replies);
    expect(winner.statusCode).toBeLessThan(300);
    expect(loser.statusCode).toBeLessThan(500);
  });
});
