import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { calls } from '../../contract/calls.ts';
import { updateSeat } from '../features/examinees/queries.ts';
import { indexWaitingSeats } from '../features/housekeeping/operations.ts';
import { makeTest } from '../test-support/factories.ts';
import { startTestApp } from '../test-support/test-app.ts';
import { tenancy } from './0001-tenancy.ts';
import { ownIds } from './0044-own-ids.ts';

const app = await startTestApp();
const run = (script) => sql.raw(script).execute(app.sql);

test('seats that 0.1.0 stored get new search keys, and their own IDs wait for a link', async () => {
  const made = await makeTest(app, { seats: 6 });
  const [earlierKey] = /function search_key.*?end \$\$;/s.exec(tenancy);
  await run(`
    drop function judge_login_id, guard_seen_id cascade;
    alter table seats drop column needs_link_first;
    create or replace ${earlierKey}
  `);
  const typedName = { familyName: '\u2ec4村', givenName: '光', familyKana: '', givenKana: '' };
  const stored = [
    { loginId: 'K4477330', name: '\u2ed1\u2f95川 葵' },
    // It looks drawn, but its neighbour shows that it is not.
    { loginId: 'K4477333', name: '髙﨑 凛', birthDate: '2004-04-02' },
    { loginId: 'K4477334', name: '森\u200b川 翼' },
    { typedName },
    { status: 'finished' },
  ];
  for (const [index, values] of stored.entries()) await updateSeat(app.sql, made.seats[index].id, values);
  await indexWaitingSeats(app.services);
  const seats = app.sql.selectFrom('seats').where('testId', '=', made.id).orderBy('number');
  const before = await seats.select(['name', 'version']).execute();
  const found = async (name) =>
    (await app.admin.call(calls.searchExaminees, { query: { name } })).items.map(({ id }) => id);
  expect(await found('長谷川')).toEqual([]);

  await run(ownIds);

  for (const [index, name] of ['長谷川', '高崎', '森川', '西村'].entries())
    expect(await found(name), name).toEqual([made.seats[index].id]);
  expect(await seats.select(['name', 'version']).execute()).toEqual(before);
  const { items } = await made.staff.call(calls.getSlips, { params: made });
  expect(items.map(({ isLinkOnly }) => isLinkOnly)).toEqual([true, false, true, false, true, false]);
});
