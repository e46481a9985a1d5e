import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { isStaffCall } from '../../../contract/call.ts';
import { calls } from '../../../contract/calls.ts';
import { can } from '../../../domain/access/abilities.ts';
import { aliases } from '../../compat/aliases.ts';
import { aliasCaller, bearer } from '../../compat/caller.test-support.ts';
import { examples as aliasExamples } from '../../compat/examples.test-support.ts';
import { clientOf, makeActor, tokenOf } from '../../test-support/accounts.ts';
import { exampleRequests } from '../../test-support/examples.ts';
import { finishPart, makeCustomer, makeExaminee, makeTest } from '../../test-support/factories.ts';
import { makeTenant } from '../../test-support/tenants.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { replayEntries } from '../backups/replay.ts';
import { dayFromToday, makeInterview, makeInterviewer } from './interviews.test-support.ts';

const app = await startTestApp();
const tenant = await makeTenant(app);
const { partner, customer, test: made, examinee: met } = tenant;
const other = await makeExaminee(app, made, { seat: 1, profile: { familyName: '秘野' } });
await finishPart(other);
const otherTest = await makeTest(app, { name: '別の採用' }, customer);
const sibling = await makeTenant(app, partner);
const requestFor = exampleRequests(app);

const makePartnerViewer = () =>
  makeActor(app, { role: 'partner', duty: 'viewer', partnerId: partner.id, customerId: null });
const statusOf = async (client, person = met) =>
  (await client.send(calls.getExaminee, { params: person })).statusCode;
const secrets = [other.id, other.loginId, '秘野', made.key, otherTest.id, sibling.customer.id];

describe.each([
  ['customer', () => makeInterviewer(app, tenant)],
  ['partner', makePartnerViewer],
])("a %s's interviewer", async (_role, makeViewer) => {
  const actor = await makeViewer();
  const { client } = await makeInterview(app, tenant, actor);

  /** Makes every call and old path that a viewer may, about one person, and gives each status and body. */
  async function walk(examinee, actor) {
    const client = await clientOf(app, actor);
    const isWalked = (call) =>
      isStaffCall(call) &&
      can(actor, call.access) &&
      call.access !== 'interviews.rate' &&
      (call.access !== 'session.use' || call.method === 'GET');
    const scene = { app, actor, tenant: { ...tenant, examinee } };
    const replies = [];
    for (const [name, call] of Object.entries(calls).filter(([, each]) => isWalked(each))) {
      replies.push({ name, call, response: await client.send(call, await requestFor(name, scene)) });
    }
    const caller = aliasCaller(app, bearer(await tokenOf(app, actor)));
    for (const [name, { standsFor }] of Object.entries(aliases)) {
      const path = name.split('/api/')[1];
      for (const [index, call] of standsFor.entries()) {
        if (!isWalked(call)) continue;
        const example = [aliasExamples[path]].flat()[index];
        replies.push({ name, call, response: await caller.send(path, await example(scene)) });
      }
    }
    return replies;
  }

  test("makes every viewer's call about their own person, and learns of nobody else", async () => {
    const replies = await walk(met, actor);
    for (const { name, response } of replies) {
      expect(response.statusCode, name).toBeLessThan(300);
      for (const secret of secrets) expect(response.body, name).not.toContain(secret);
    }
    const finding = replies.filter(({ response }) => response.body.includes(met.id)).map(({ name }) => name);
    expect(finding).toEqual(
      expect.arrayContaining(['getExaminee', 'listExaminees', 'searchExaminees', 'searchCandidates']),
    );
  });

  test('gets 404 from every call about another person of the same test', async () => {
    const replies = (await walk(other, actor)).filter(({ call }) => call.path.startsWith('/examinees/:id'));
    expect(replies.length).toBeGreaterThan(4);
    for (const { name, response } of replies) expect(response.statusCode, name).toBe(404);
  });

  test.each([-4, 4])('learns nothing of the person or the test %i days from the interview', async (days) => {
    const outside = await makeViewer();
    await makeInterview(app, tenant, outside, { days });
    for (const { name, call, response } of await walk(met, outside)) {
      if (/^\/(examinees|tests)\/:id/.test(call.path)) expect(response.statusCode, name).toBe(404);
      for (const secret of [met.id, met.loginId, made.id]) expect(response.body, name).not.toContain(secret);
    }
  });

  test('counts only their own people, and finds nobody else by a search', async () => {
    const searched = async (query) => (await client.call(calls.searchExaminees, { query })).total;
    expect(await client.call(calls.getTest, { params: made })).toMatchObject({ seats: 1, finishedCount: 1 });
    expect((await client.call(calls.listExaminees, { params: made })).total).toBe(1);
    expect((await client.call(calls.listTests, { params: customer })).total).toBe(1);
    expect([await searched({}), await searched({ name: '佐野' }), await searched({ name: '秘野' })]).toEqual([
      1, 1, 0,
    ]);
    expect(await searched({ loginId: other.loginId })).toBe(0);
  });

  test('reads no row of any table that names another person, test or customer', async () => {
    await made.staff.send(calls.downloadReport, { params: other });
    const { rows: tables } = await sql`
      select table_name, array_agg(column_name::text) as names from information_schema.columns
      where table_schema = 'public'
        and has_column_privilege(restricted_role(), quote_ident(table_name), column_name, 'select')
      group by table_name
    `.execute(app.sql);
    const { id: sittingId } = await app.sql
      .selectFrom('sittings')
      .select('id')
      .where('seatId', '=', other.id)
      .executeTakeFirstOrThrow();

    const leaking = [];
    for (const { tableName, names } of tables) {
      const everything = sql`select ${sql.join(names.map((name) => sql.id(name)))} from ${sql.id(tableName)}`;
      const seen = JSON.stringify((await app.services.db.as(actor, (tx) => everything.execute(tx))).rows);
      const hidden = [other.id, sittingId, otherTest.id, sibling.customer.id];
      if (hidden.some((id) => seen.includes(id))) leaking.push(tableName);
    }
    expect(leaking).toEqual([]);
  });
});

test("reach runs from three days before to three days after, by the database's clock", async () => {
  const statuses = [];
  for (const days of [-4, -3, 3, 4]) {
    const { id, client } = await makeInterview(app, tenant, await makeInterviewer(app, tenant), { days });
    statuses.push([
      await statusOf(client),
      (await client.send(calls.getInterview, { params: { id } })).statusCode,
    ]);
  }
  expect(statuses).toEqual([
    [404, 404],
    [200, 200],
    [200, 200],
    [404, 404],
  ]);
});

test('a day that is not open yet shows its number of people, and no person', async () => {
  const { date, client } = await makeInterview(app, tenant, await makeInterviewer(app, tenant), { days: 4 });
  expect(await client.call(calls.listOwnInterviews, { query: { date } })).toMatchObject({
    items: [],
    days: [{ date, isOpen: false, total: 1 }],
  });
});

test('a viewer keeps its whole tests beside its interviews, and is at home on its day only while it has one', async () => {
  const actor = await makeInterviewer(app, tenant);
  const client = await clientOf(app, actor);
  const isInterviewer = async () => (await client.call(calls.getSession)).user.isInterviewer;
  expect(await isInterviewer()).toBe(true);
  await app.admin.call(calls.assignTest, { params: { id: actor.accountId, testId: otherTest.id } });
  expect(await isInterviewer()).toBe(false);

  await makeInterview(app, tenant, actor);
  await makeInterview(app, tenant, actor, { examineeId: otherTest.seats[0].id });
  expect(await isInterviewer()).toBe(true);
  expect((await client.call(calls.searchExaminees, {})).total).toBe(4);
  expect((await client.call(calls.getTest, { params: otherTest })).seats).toBe(3);
});

test("a partner's viewer lists only the customers where it has something", async () => {
  const actor = await makePartnerViewer();
  const client = await clientOf(app, actor);
  const listed = async () =>
    (await client.call(calls.listCustomers, { params: partner })).items.map(({ id }) => id);
  expect(await listed()).toEqual([]);
  expect((await client.send(calls.getCustomer, { params: customer })).statusCode).toBe(404);
  await app.admin.call(calls.assignTest, { params: { id: actor.accountId, testId: sibling.test.id } });
  await makeInterview(app, tenant, actor);
  await makeCustomer(app, partner);
  expect((await listed()).sort()).toEqual([customer.id, sibling.customer.id].sort());
});

test("a test's cap on PDFs counts the people whom an interviewer cannot see", async () => {
  const capped = await makeTest(app, { pdfLimit: 1 }, customer);
  const people = [await makeExaminee(app, capped), await makeExaminee(app, capped, { seat: 1 })];
  for (const person of people) await finishPart(person);
  await capped.staff.send(calls.downloadReport, { params: people[0] });
  const { client } = await makeInterview(app, tenant, await makeInterviewer(app, tenant), {
    examineeId: people[1].id,
  });
  expect((await client.send(calls.downloadReport, { params: people[1] })).json().code).toBe(
    'pdf_limit_reached',
  );
});

describe('reach ends', () => {
  const remove = ({ id }) =>
    app.admin.call(calls.removeInterviews, { params: customer, body: { interviewIds: [id] } });
  const rate = ({ id, client }) =>
    client.call(calls.submitRating, { params: { id }, body: { overall: 4, version: 0 } });

  test('at once on a removal or a move, and again when the journal is replayed after a restore', async () => {
    const interviews = [];
    for (let count = 0; count < 4; count++) {
      interviews.push(await makeInterview(app, tenant, await makeInterviewer(app, tenant)));
    }
    const [removed, rated, moved] = interviews;
    await rate(rated);
    const ids = interviews.map(({ id }) => id);
    const backup = await app.sql.selectFrom('interviews').selectAll().where('id', 'in', ids).execute();
    const statuses = () => Promise.all(interviews.map(({ client }) => statusOf(client)));

    await remove(removed);
    await remove(rated);
    const body = { interviewIds: [moved.id], date: await dayFromToday(app, 10) };
    await app.admin.call(calls.moveInterviews, { params: customer, body });
    expect(await statuses()).toEqual([404, 404, 404, 200]);

    const entries = await app.sql
      .selectFrom('journalEntries')
      .selectAll()
      .where('subjectId', 'in', ids)
      .execute();
    for (const row of backup) {
      const insert = app.sql.insertInto('interviews').values(row);
      await insert.onConflict((conflict) => conflict.column('id').doUpdateSet(row)).execute();
    }
    expect(await statuses()).toEqual([200, 200, 200, 200]);
    const { replayed } = await app.sql.transaction().execute((tx) => replayEntries(tx, entries, new Date()));
    expect(replayed.changedInterviews).toBe(3);
    expect(await statuses()).toEqual([404, 404, 404, 200]);
  });

  test("with the account, whose submitted rating stays on the person's record", async () => {
    const examineeId = made.seats[5].id;
    const actor = await makeInterviewer(app, tenant);
    await rate(await makeInterview(app, tenant, actor, { examineeId }));
    await makeInterview(app, tenant, actor, { examineeId, days: 1 });
    await app.admin.call(calls.removeAccount, { params: { id: actor.accountId } });

    const { items } = await app.admin.call(calls.listExamineeInterviews, { params: { id: examineeId } });
    expect(items).toMatchObject([{ interviewerName: '架空 太郎', rating: { overall: 4 } }]);
    expect(await app.services.db.as(actor, (tx) => tx.selectFrom('seats').select('id').execute())).toEqual(
      [],
    );
  });

  test('when the seat is given to another person, who inherits no rating', async () => {
    const seat = { id: made.seats[6].id };
    const interview = await makeInterview(app, tenant, await makeInterviewer(app, tenant), {
      examineeId: seat.id,
    });
    await rate(interview);
    const details = await made.staff.call(calls.getExamineeDetails, { params: seat });
    const blanks = { kana: '', birthDate: null, email: null, memo1: '', memo2: '' };
    const body = { ...details, ...blanks, name: '架空 後任', renameReason: 'otherPerson' };
    await made.staff.call(calls.updateExaminee, { params: seat, body });

    expect(await statusOf(interview.client, seat)).toBe(404);
    expect((await app.admin.call(calls.listExamineeInterviews, { params: seat })).items).toEqual([]);
  });

  describe('with a person who was only named', () => {
    const edit = async (params, name) => {
      const details = await made.staff.call(calls.getExamineeDetails, { params });
      const body = { ...details, kana: '', memo1: '', memo2: '', name, renameReason: 'samePerson' };
      return { body, send: (sent = body) => made.staff.send(calls.updateExaminee, { params, body: sent }) };
    };
    async function rateNamed() {
      const wave = await makeTest(app, { seats: 1 }, customer);
      const [seat] = wave.seats;
      await (await edit(seat, '架空 前任')).send();
      const interviewer = await makeInterviewer(app, tenant);
      const interview = await makeInterview(app, tenant, interviewer, { examineeId: seat.id });
      await rate(interview);
      return { wave, seat, interview };
    }

    test('whose name is cleared, so that a roster puts somebody else in the seat', async () => {
      const { wave, seat, interview } = await rateNamed();
      await (await edit(seat, '')).send();
      const file = new File(['氏名\n架空 後任'], '名簿.csv');
      await made.staff.call(calls.importRoster, { params: wave, query: { mode: 'add' }, file });

      expect(await statusOf(interview.client, seat)).toBe(404);
      expect((await app.admin.call(calls.listExamineeInterviews, { params: seat })).items).toEqual([]);
    });

    test('or is not renamed until the caller says whether it is the same person', async () => {
      const { body, send } = await edit((await rateNamed()).seat, '架空 後任');
      expect((await send({ ...body, renameReason: undefined })).body).toContain('rename_unconfirmed');
    });
  });
});
