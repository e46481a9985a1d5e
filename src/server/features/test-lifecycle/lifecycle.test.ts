import { sql } from 'kysely';
import readWorkbook from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { seatEndings } from '../../migrations/0042-seat-endings.ts';
import {
  answerPart,
  birthDate,
  finishPart,
  makeCustomer,
  makeExaminee,
  makePartner,
  makeTest,
  testBody,
} from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { sweepOverdueSittings } from '../sittings/time-outs.ts';
import { updateTest } from '../tests/queries.ts';
import { purgeDeletedTests } from './purge.ts';

const app = await startTestApp();

const read = (made) => app.admin.call(calls.getTest, { params: made });
const edit = async (made, fields, client = made.staff) =>
  client.send(calls.updateTest, { params: made, body: { ...(await read(made)), ...fields } });
const refusal = (response) => response.json().errors?.[0].message ?? response.json().code;
const seatsOf = async (made) => (await made.staff.call(calls.listExaminees, { params: made })).items;
const remove = (made, name = '新卒採用') =>
  made.staff.send(calls.deleteTest, { params: made, body: { name } });
const signIn = ({ key, seats }, seat) =>
  app.anyone.send(calls.examSignIn, { body: { key, loginId: seats[seat].loginId, birthDate } });

async function reserved({ partner }) {
  const { items } = await app.admin.call(calls.getStock, { params: partner });
  return items.find(({ code }) => code === 'PFS').reservedCount;
}

async function customerWithStock(PFS, fields = {}) {
  return makeCustomer(app, await makePartner(app, { licences: { PFS, MINI: 100 }, ...fields }));
}

describe('editing', () => {
  test('every setting is stored, and can be turned off again', async () => {
    const made = await makeTest(app);
    const defaults = await read(made);
    const settings = {
      name: '中途採用',
      graceMinutes: 15,
      remainingNoticeCount: 1,
      asksName: false,
      asksGender: false,
      checksEnvironment: true,
      showsRecommendedEnvironment: false,
      loginText: '<b>ご案内</b>\n2行目',
      requiresLink: true,
      showsResult: true,
      videoMode: 2,
      videoUrl: 'https://video.example/1',
      questionnaire: [
        { id: 'a', kind: 'choice', text: '難しさ', choices: ['易', '難'], isRequired: true },
        { id: 'b', kind: 'text', text: 'ご感想', isRequired: false },
      ],
      offersFeedback: true,
      offersCertificate: true,
      offersGroupSummary: true,
      pdfFrom: '2027-03-01',
      pdfUntil: '2027-03-31',
      pdfLimit: 2,
      reports: ['PFS:profile'],
      parts: [
        {
          code: 'PFS',
          timeLimitMinutes: 20,
          stressUsesThree: true,
          weights: { weights: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -0.5], mean: null, sd: 3 },
        },
      ],
    };
    await edit(made, settings);
    expect(await read(made)).toMatchObject(settings);
    expect(await read(await makeTest(app, settings))).toMatchObject(settings);

    await edit(made, { ...defaults, version: 2 });
    expect(await read(made)).toEqual({ ...defaults, version: 3 });
    expect(defaults).toMatchObject({ asksName: true, asksGender: true, videoMode: 3, graceMinutes: 0 });
  });

  test('the later of two editors is told, and the parts are locked', async () => {
    const made = await makeTest(app);
    await edit(made, { name: '先' });
    expect(refusal(await edit(made, { name: '後', version: 1 }))).toBe('edit_conflict');
    expect(refusal(await edit(made, { parts: [{ code: 'MINI' }] }))).toContain('変更できません');
    expect(await read(made)).toMatchObject({ name: '先' });
  });

  test('reducing spares the started, the named and the invited, and growing fills the gaps', async () => {
    const made = await makeTest(app, { seats: 6 });
    await answerPart(await makeExaminee(app, made, { seat: 5 }));
    const change = (seat, values) =>
      app.sql.updateTable('seats').set(values).where('id', '=', made.seats[seat].id).execute();
    await change(4, { name: '架空 一郎' });
    await change(2, { linkToken: 'a'.repeat(32) });

    expect(refusal(await edit(made, { seats: 1 }))).toMatch(/受検者数が少なすぎます。.*受検者数は2以上/);
    expect(refusal(await edit(made, { seats: 2 }))).toBe('seats_handed_out');
    expect(await seatsOf(made)).toHaveLength(6);

    await edit(made, { seats: 4 });
    expect((await seatsOf(made)).map(({ number }) => number)).toEqual([1, 3, 5, 6]);
    expect(await reserved(made.customer)).toBe(4);

    await edit(made, { seats: 7 });
    expect((await seatsOf(made)).map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7]);
    expect(await reserved(made.customer)).toBe(7);
  });

  test('racing edits cannot oversell', async () => {
    const customer = await customerWithStock(10);
    const both = [await makeTest(app, {}, customer), await makeTest(app, {}, customer)];
    const replies = await Promise.all(both.map((made) => edit(made, { seats: 7 })));
    expect(replies.map((reply) => reply.statusCode).sort()).toEqual([204, 409]);
    expect(await reserved(customer)).toBe(10);
  });
});

test('closing out stops examinees and returns the unstarted seats once, until it is undone', async () => {
  const made = await makeTest(app, { seats: 5 });
  const examinee = await makeExaminee(app, made);
  await answerPart(examinee);
  const save = () =>
    examinee.client.send(calls.saveAnswers, { params: examinee.part, body: { seq: 9, answers: { 1: 2 } } });

  await Promise.all([1, 2].map(() => made.staff.call(calls.closeOutTest, { params: made })));
  expect(await reserved(made.customer)).toBe(1);
  expect(await read(made)).toMatchObject({ state: 'closed', isClosedOut: true, seats: 5, remainingCount: 0 });
  expect(refusal(await signIn(made, 1))).toBe('test_closed');
  expect(refusal(await save())).toBe('test_closed');
  expect(refusal(await edit(made, { seats: 6 }))).toContain('締め切った検査');

  await remove(made);
  await made.staff.call(calls.restoreTest, { params: made });
  expect(await reserved(made.customer)).toBe(1);

  await made.staff.call(calls.reopenTest, { params: made });
  expect(await reserved(made.customer)).toBe(5);
  expect((await signIn(made, 1)).statusCode).toBe(200);
  expect(refusal(await save())).toBe('part_timed_out');
});

describe('someone who finishes one of two parts', () => {
  const [endsAt, afterTheEnd] = ['2027-03-01T10:30:00+09:00', '2027-03-01T10:31:00+09:00'];
  const later = '2027-03-02T12:00:00+09:00';

  async function halfDone(customer?) {
    const made = await makeTest(app, { endsAt, parts: [{ code: 'PFS' }, { code: 'MINI' }] }, customer);
    const examinee = await makeExaminee(app, made);
    await finishPart(examinee);
    const status = async () => (await made.staff.call(calls.getExaminee, { params: examinee })).status;
    const held = async () => {
      const { items } = await app.admin.call(calls.getStock, { params: made.customer.partner });
      return ['PFS', 'MINI'].map((code) => items.find((stock) => stock.code === code).reservedCount);
    };
    return { made, examinee, status, held };
  }
  async function sweepAt(instant) {
    app.setClock(instant);
    await sweepOverdueSittings(app.services);
  }

  test('is finished when the test ends, with a PDF and a row among the finished', async () => {
    const { made, examinee, status } = await halfDone();
    await sweepAt('2027-03-01T10:30:59+09:00');
    expect(await status()).toBe('inProgress');

    await sweepAt(afterTheEnd);
    expect(await made.staff.call(calls.getExaminee, { params: examinee })).toMatchObject({
      status: 'finished',
      finishedAt: '2027-03-01T10:00:00.000+09:00',
      parts: [{ status: 'finished' }, { status: 'notStarted' }],
    });
    expect(await read(made)).toMatchObject({ inProgressCount: 0, finishedCount: 1 });
    expect((await made.staff.send(calls.downloadReport, { params: examinee })).statusCode).toBe(200);
    const finished = await made.staff.send(calls.downloadResultsXlsx, {
      params: made,
      query: { scope: 'finished' },
    });
    const [{ data: rows }] = await readWorkbook(finished.rawPayload);
    expect(rows.flat()).toContain(examinee.loginId);
  });

  test.each([
    ['a later end', ({ made }) => edit(made, { endsAt: later })],
    [
      'a personal deadline',
      ({ made, examinee }) =>
        made.staff.call(calls.setPersonalDeadline, {
          params: examinee,
          body: { deadline: later, reason: '体調不良' },
        }),
    ],
  ])('goes on after %s', async (_, giveTime) => {
    const person = await halfDone();
    await sweepAt(afterTheEnd);
    await giveTime(person);
    await sweepAt(afterTheEnd);
    expect(await person.status()).toBe('inProgress');
    await finishPart(person.examinee, { part: person.examinee.parts[1] });
    expect(await person.status()).toBe('finished');
  });

  test('is finished by a close-out, which returns the other licence until it is undone', async () => {
    const { made, status, held } = await halfDone();
    await made.staff.call(calls.closeOutTest, { params: made });
    expect([await status(), await held()]).toEqual(['finished', [1, 0]]);
    await made.staff.call(calls.reopenTest, { params: made });
    expect([await status(), await held()]).toEqual(['inProgress', [3, 3]]);
    await remove(made);
    expect(await held()).toEqual([1, 0]);
  });

  test('gives back the licence of a retake that was never begun', async () => {
    const { made, examinee, status, held } = await halfDone();
    const { id: sittingId } = await app.sql
      .selectFrom('sittings')
      .select('id')
      .where('seatId', '=', examinee.id)
      .executeTakeFirstOrThrow();
    await made.staff.call(calls.grantRetake, { params: examinee, body: { sittingId, reason: '体調不良' } });
    await made.staff.call(calls.closeOutTest, { params: made });
    expect([await status(), await held()]).toEqual(['finished', [1, 0]]);
    await made.staff.call(calls.reopenTest, { params: made });
    expect(await held()).toEqual([4, 3]);
  });

  test('gets the licence back at the upgrade, from a test that 0.1.0 closed out', async () => {
    const { made, held } = await halfDone();
    const [{ id: customerId, partner }, now] = [made.customer, app.services.now()];
    const entry = { partnerId: partner.id, customerId, testId: made.id, kind: 'reserve', createdAt: now };
    await app.sql.updateTable('tests').set({ closedOutAt: now }).where('id', '=', made.id).execute();
    await app.sql
      .insertInto('licenceEntries')
      .values(['PFS', 'MINI'].map((code) => ({ ...entry, code, quantity: -2, reason: 'testClosedOut' })))
      .execute();

    await sql.raw(seatEndings.slice(seatEndings.indexOf('do $$'))).execute(app.sql);
    expect(await held()).toEqual([1, 0]);
    await made.staff.call(calls.reopenTest, { params: made });
    expect(await held()).toEqual([3, 3]);
  });
});

describe('deleting', () => {
  async function finishedTest(customer?) {
    const made = await makeTest(app, {}, customer);
    const examinee = await makeExaminee(app, made);
    await finishPart(examinee);
    return { ...made, examinee };
  }
  const executions = ({ customer }) =>
    app.admin.call(calls.listExecutionCounts, { params: customer.partner });

  test('needs the name only when there are sittings', async () => {
    expect((await remove(await makeTest(app), '')).statusCode).toBe(204);
    expect(refusal(await remove(await finishedTest(), '新卒'))).toContain('検査名を表示のとおりに');
  });

  test('takes the test out of lists, search and sign-in, and marks it in the logs', async () => {
    const made = await finishedTest(await makeCustomer(app, undefined, { name: '削除確認商事' }));
    const { staff, customer, examinee } = made;
    const totals = async () => [
      (await staff.call(calls.listTests, { params: customer })).total,
      (await staff.call(calls.searchExaminees, { query: {} })).total,
      (await staff.call(calls.searchExaminees, { query: { name: '佐野' } })).total,
    ];
    expect(await totals()).toEqual([1, 3, 1]);

    await remove(made);
    expect(await totals()).toEqual([0, 0, 0]);
    expect(await reserved(customer)).toBe(1);
    expect(refusal(await staff.send(calls.getTest, { params: made }))).toBe('not_found');
    expect(refusal(await staff.send(calls.getExaminee, { params: examinee }))).toBe('not_found');
    expect((await signIn(made, 1)).statusCode).toBe(404);
    const log = await app.admin.call(calls.listTestLog, { query: { company: '削除確認商事' } });
    expect(log.items).toMatchObject([{ testName: '新卒採用（削除済み）', quantity: -2 }, { quantity: 3 }]);

    await staff.call(calls.restoreTest, { params: made });
    expect(await totals()).toEqual([1, 3, 1]);
    expect(await reserved(customer)).toBe(3);
    expect((await signIn(made, 1)).statusCode).toBe(200);
  });

  test('an undo is refused when the licences have gone elsewhere', async () => {
    const customer = await customerWithStock(3);
    const made = await makeTest(app, {}, customer);
    await remove(made);
    await makeTest(app, { seats: 1 }, customer);
    expect(refusal(await made.staff.send(calls.restoreTest, { params: made }))).toBe('not_enough_licences');
    expect((await made.staff.call(calls.listDeletedTests, { params: customer })).total).toBe(1);
  });

  test('after 30 days the people are erased, and the counts for billing stay', async () => {
    const [made, kept] = [await finishedTest(), await finishedTest()];
    await remove(made);
    const counts = await executions(made);
    const rows = (table, { id } = made) =>
      app.sql.selectFrom(table).selectAll().where('testId', '=', id).execute();
    const deletedAgo = (ms) => updateTest(app.sql, made.id, { deletedAt: new Date(app.services.now() - ms) });

    await deletedAgo(30 * 86_400_000 - 1);
    await purgeDeletedTests(app.services);
    expect(await rows('results')).toHaveLength(1);

    await deletedAgo(30 * 86_400_000);
    expect(refusal(await made.staff.send(calls.restoreTest, { params: made }))).toBe('undo_expired');
    await purgeDeletedTests(app.services);
    expect(await rows('results')).toEqual([]);
    expect((await rows('sittings')).map(({ answers }) => answers)).toEqual([{}]);
    expect(await rows('seats')).toMatchObject([{ loginId: '#1', typedName: null, birthDate: null }]);
    expect(await rows('results', kept)).toHaveLength(1);
    expect(await executions(made)).toEqual(counts);
    expect(counts.items).toMatchObject([{ finishedToDate: 1 }]);
  });
});

describe('an allowance', () => {
  async function allowed(total, stock = 100) {
    const customer = await customerWithStock(stock);
    const client = await app.signIn(customer.loginId);
    const allow = (total) =>
      customer.partner.client.send(calls.setAllowance, { params: customer, body: { total } });
    if (total) await allow(total);
    return {
      customer,
      client,
      allow,
      create: (fields) => client.send(calls.createTest, { params: customer, body: testBody(fields) }),
      used: async () => (await client.call(calls.getAllowance, { params: customer })).used,
    };
  }

  test('starts at 0', async () => {
    expect(refusal(await (await allowed(0)).create({ seats: 1 }))).toBe('allowance_exceeded');
  });

  test('counts seats × parts, holds in a race, and takes back what is returned', async () => {
    const { client, create, used, allow } = await allowed(10);
    const parts = [{ code: 'PFS' }, { code: 'MINI' }];
    const replies = await Promise.all([create({ parts }), create({ parts })]);
    expect(replies.map((reply) => reply.statusCode).sort()).toEqual([201, 409]);
    expect(await used()).toBe(6);
    expect(refusal(await allow(5))).toContain('6以上');

    const params = replies.find((reply) => reply.statusCode === 201).json();
    await client.call(calls.deleteTest, { params, body: {} });
    expect(await used()).toBe(0);
    await allow(5);
    expect(refusal(await client.send(calls.restoreTest, { params }))).toBe('allowance_exceeded');
  });

  test("pays only for what goes beyond the partner's grant", async () => {
    const { customer, client, used } = await allowed(2);
    const made = await makeTest(app, { seats: 5 }, customer);
    await edit(made, { seats: 1 }, client);
    expect(await used()).toBe(0);
    expect(refusal(await edit(made, { seats: 8 }, client))).toBe('allowance_exceeded');
    await edit(made, { seats: 7 }, client);
    await edit(made, { seats: 20 });
    expect([await used(), await reserved(customer)]).toEqual([2, 20]);
  });

  test("cannot pass the partner's stock, whose size stays private", async () => {
    const { create, used } = await allowed(10, 2);
    expect(refusal(await create({}))).toBe('partner_out_of_licences');
    expect(await used()).toBe(0);
  });
});

describe('an application', () => {
  async function applicant(stock, allowsTestRequests = true) {
    const customer = await customerWithStock(stock, { allowsTestRequests });
    const client = await app.signIn(customer.loginId);
    const sent = await client.send(calls.applyForTest, {
      params: customer,
      body: testBody({ note: '至急' }),
    });
    const list = async () => (await client.call(calls.listCustomerApplications, { params: customer })).items;
    return { customer, client, staff: customer.partner.client, sent, params: sent.json(), list };
  }

  test("needs the partner's flag", async () => {
    expect(refusal((await applicant(10, false)).sent)).toBe('forbidden');
  });

  test('becomes one test, however many approve it, and both sides get mail', async () => {
    const { customer, staff, params, list } = await applicant(10);
    expect(await reserved(customer)).toBe(0);
    const replies = await Promise.all([1, 2].map(() => staff.send(calls.approveApplication, { params })));
    expect(replies.map((reply) => reply.statusCode).sort()).toEqual([201, 409]);
    expect(await reserved(customer)).toBe(3);
    expect(await list()).toMatchObject([{ state: 'approved', note: '至急', testId: expect.any(String) }]);

    const mails = await app.sql
      .selectFrom('mails')
      .select('subject')
      .where('customerId', '=', customer.id)
      .execute();
    expect(mails.map(({ subject }) => subject).sort()).toEqual([
      '検査の申込がありました',
      '検査の申込が承認されました',
    ]);
  });

  test('stays pending while licences are short, and a declined one cannot be withdrawn', async () => {
    const { client, staff, params, list } = await applicant(2);
    expect(refusal(await staff.send(calls.approveApplication, { params }))).toBe('not_enough_licences');
    await staff.call(calls.declineApplication, { params, body: { reply: '在庫切れ' } });
    expect(await list()).toMatchObject([{ state: 'declined', reply: '在庫切れ' }]);
    expect(refusal(await client.send(calls.withdrawApplication, { params }))).toBe('application_settled');
  });
});
