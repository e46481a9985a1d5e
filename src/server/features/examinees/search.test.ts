import { sql } from 'kysely';
import { beforeEach, describe, expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { clientOf, makeActor } from '../../test-support/accounts.ts';
import { finishPart, makeCustomer, makeExaminee, makeTest } from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { insertAssignment } from '../accounts/viewer-queries.ts';
import { indexWaitingSeats } from '../housekeeping/operations.ts';
import { updateSeat } from './queries.ts';

const app = await startTestApp();
const customer = await makeCustomer(app, undefined, { name: 'ミホン商事' });
const own = await makeTest(app, {}, customer);
const second = await makeTest(app, {}, customer);
const sibling = await makeTest(app, {}, await makeCustomer(app, customer.partner));
const foreign = await makeTest(app);

const setSeat = ({ id }, values) => updateSeat(app.sql, id, values);
for (const { seats } of [own, second, sibling, foreign]) await setSeat(seats[2], { name: '同姓 同名' });
await setSeat(own.seats[0], { name: '\ufa19谷 葵', kana: 'かみや あおい' });
await setSeat(own.seats[1], { name: 'Mary 𠮷岡', loginId: 'Kx-2027_0153' });

// Still 02/28 in UTC.
app.setClock('2027-03-01T00:10:00+09:00');
await finishPart(await makeExaminee(app, own));

const search = (query, client = app.admin) => client.call(calls.searchExaminees, { query });
const idsFound = async (query, client?) => (await search(query, client)).items.map(({ id }) => id);

describe.each([
  ['before', () => app.sql.updateTable('seats').set({ isIndexed: false }).execute()],
  ['after', () => indexWaitingSeats(app.services)],
])('%s the seats are indexed', (_, arrange) => {
  beforeEach(async () => void (await arrange()));

  test.each(['神谷', '\ufa19', '谷　葵', 'ｶﾐﾔ', 'カミヤアオイ', '佐野翼', 'ツバサ'])(
    '%s finds the roster name or the typed one',
    async (name) => {
      expect((await search({ name })).items).toMatchObject([
        {
          id: own.seats[0].id,
          name: '\ufa19谷 葵',
          mismatchedName: '佐野 翼',
          testName: '新卒採用',
          customerName: 'ミホン商事',
          partnerName: '架空パートナー',
          testedAt: '2027-03-01T00:10:00.000+09:00',
        },
      ]);
    },
  );

  test.each([{ name: 'ｍＡＲＹ' }, { name: '𠮷' }, { loginId: 'ｋＸ－2027' }, { loginId: '_0153' }])(
    '%o ignores width and case',
    async (query) => expect(await idsFound(query)).toEqual([own.seats[1].id]),
  );

  test.each(['葵かみや', '同姓同姓', '%', '_', "'", '\\'])('%s finds nobody', async (name) => {
    expect(await idsFound({ name })).toEqual([]);
  });

  test('a changed name is found by its new spelling only', async () => {
    await setSeat(second.seats[0], { name: '旧姓 凛' });
    await setSeat(second.seats[0], { name: '新姓 凛' });
    expect(await idsFound({ name: '旧姓' })).toEqual([]);
    expect(await idsFound({ name: '新姓' })).toEqual([second.seats[0].id]);
  });

  test("year, month and day each work alone, on Tokyo's calendar", async () => {
    for (const query of [{ year: 2027 }, { month: 3 }, { day: 1 }, { year: 2027, month: 3, day: 1 }]) {
      expect(await idsFound(query)).toEqual([own.seats[0].id]);
    }
    for (const query of [{ year: 2026 }, { month: 1 }, { day: 3 }, { month: 2, day: 28 }]) {
      expect(await idsFound(query)).toEqual([]);
    }
    expect((await app.admin.send(calls.searchExaminees, { query: { month: 13 } })).json().errors).toEqual([
      { field: 'month', message: '月は1から12までの整数で指定してください。' },
    ]);
  });

  test("a customer's name narrows the search, and those who were tested come first", async () => {
    const { items, total } = await search({ customer: 'みほん', pageSize: 1 });
    expect({ id: items[0].id, total }).toEqual({ id: own.seats[0].id, total: 6 });
    expect(await idsFound({ customer: 'みほん', name: '同姓' })).toHaveLength(2);
  });

  describe.each([
    ['browsing', ''],
    ['searching', '同姓'],
  ])('the definer function, %s,', (_, name) => {
    const partnerId = customer.partner.id;
    const ids = { partnerId, customerId: customer.id };
    const query = sql`select distinct test_id from search_seats('', ${name}, '', '{}', 100)`;
    const testsSeen = async (actor) => {
      const { rows } = await app.services.db.as(actor, (tx) => query.execute(tx));
      return rows.map(({ testId }) => testId).sort();
    };
    const idsOf = (...tests) => tests.map(({ id }) => id).sort();

    test('keeps each account to its tenant', async () => {
      const partner = await makeActor(app, { role: 'partner', duty: 'owner', partnerId, customerId: null });
      const owner = await makeActor(app, { role: 'customer', duty: 'owner', ...ids });
      expect(await testsSeen(partner)).toEqual(idsOf(own, second, sibling));
      expect(await testsSeen(owner)).toEqual(idsOf(own, second));
    });

    test('keeps a viewer to its assigned tests', async () => {
      const viewer = await makeActor(app, { role: 'customer', duty: 'viewer', ...ids });
      expect(await testsSeen(viewer)).toEqual([]);
      await insertAssignment(app.sql, { ...ids, accountId: viewer.accountId, testId: second.id });
      expect(await testsSeen(viewer)).toEqual([second.id]);
      expect(await idsFound({ name }, await clientOf(app, viewer))).toContain(second.seats[2].id);
    });

    test('gives nothing to set-up staff, or without an actor', async () => {
      const setup = await makeActor(app, { role: 'partner', duty: 'setup', partnerId, customerId: null });
      expect(await testsSeen(setup)).toEqual([]);
      expect((await query.execute(app.sql)).rows).toEqual([]);
    });
  });
});

test('a search stops at 1,000 people and says so, and a preview takes none of the places', async () => {
  const company = await makeCustomer(app, undefined, { name: '千人工業' });
  const large = await makeTest(app, { seats: 1000 }, company);
  expect(await search({ customer: '千人' })).toMatchObject({ total: 1000, hasMore: false });
  expect(await search({})).toMatchObject({ total: 1000, hasMore: true });
  expect(await idsFound({ customer: '千人', page: 2, pageSize: 3 })).toEqual(
    large.seats.slice(3, 6).map(({ id }) => id),
  );

  await large.staff.call(calls.startPreview, { params: large });
  expect(await search({ customer: '千人' })).toMatchObject({ total: 1000, hasMore: false });
  expect(await search({})).toMatchObject({ total: 1000, hasMore: true });
  expect(await search({ loginId: 'PREVIEW' })).toMatchObject({ total: 0 });
});

test('the job indexes every waiting seat, and a search counts both kinds towards its limit', async () => {
  const { id } = await makeTest(app, { seats: 1000 });
  await app.sql.updateTable('seats').set({ name: '大勢 光' }).where('testId', '=', id).execute();
  await indexWaitingSeats(app.services);
  expect(await app.sql.selectFrom('seats').select('id').where('isIndexed', '=', false).execute()).toEqual([]);

  await setSeat(second.seats[1], { name: '大勢 凛', isIndexed: false });
  const { rows } = await app.services.db.as(
    await makeActor(app, { role: 'admin', duty: 'owner', partnerId: null, customerId: null }),
    (tx) => sql`select seat_id from search_seats('', '大勢', '', '{}', 10)`.execute(tx),
  );
  expect(rows).toHaveLength(10);
  expect(rows).toContainEqual({ seatId: second.seats[1].id });
});
