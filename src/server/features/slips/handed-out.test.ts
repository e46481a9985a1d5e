import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { aliasCaller, bearer } from '../../compat/caller.test-support.ts';
import { handedOutSeats } from '../../migrations/0043-handed-out-seats.ts';
import { makeActor, tokenOf } from '../../test-support/accounts.ts';
import { birthDate, makeCustomer, makeExaminee, makeTest } from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { updateSeat } from '../examinees/queries.ts';
import { lockSeatsOfTest } from '../test-lifecycle/queries.ts';
import { updateTest } from '../tests/queries.ts';

// An ID or link that was handed out is never given to someone else, and is voided only on request.

const app = await startTestApp();
const customer = await makeCustomer(app);
const staff = customer.partner.client;
const admin = await makeActor(app, { role: 'admin', duty: 'owner', partnerId: null, customerId: null });
const aliasClient = aliasCaller(app, bearer(await tokenOf(app, admin)));

const newTest = (fields = {}) => makeTest(app, fields, customer);
const outcome = (response) => (response.statusCode < 300 ? 'ok' : response.json().code);
const print = (made, query = {}) => staff.call(calls.getSlips, { params: made, query });
const add = (made, body = {}) =>
  staff.send(calls.addExaminee, { params: made, body: { name: '青木 蓮', ...body } });
const signIn = async ({ key }, loginId) =>
  outcome(await app.anyone.send(calls.examSignIn, { body: { key, loginId, birthDate } }));
const rowsOf = (made) =>
  app.sql.selectFrom('seats').selectAll().where('testId', '=', made.id).orderBy('number').execute();

async function resize(made, seats, fields = {}) {
  const stored = await staff.call(calls.getTest, { params: made });
  return staff.send(calls.updateTest, { params: made, body: { ...stored, seats, ...fields } });
}

async function edit(seat, changes) {
  const details = await staff.call(calls.getExamineeDetails, { params: seat });
  const body = { ...details, name: details.name ?? '', kana: '', memo1: '', memo2: '', ...changes };
  return outcome(await staff.send(calls.updateExaminee, { params: seat, body }));
}

const waysOut = {
  slips: print,
  links: (made) => staff.call(calls.issueLinks, { params: made, body: { from: 1, to: 2 } }),
  "the specification's slips": (made) => aliasClient.call('test/getQRLists', { test_id: made.id }),
  "the list's CSV": (made) => staff.send(calls.downloadExamineesCsv, { params: made }),
  'the paper template': (made) =>
    staff.send(calls.downloadPaperTemplate, { params: made, query: { code: 'PFS' } }),
  'typing an ID': (made) =>
    Promise.all(made.seats.map((seat) => edit(seat, { loginId: `own${seat.number}` }))),
};

test.each(Object.entries(waysOut))(
  'seats handed out by %s are neither taken nor removed',
  async (_, handOut) => {
    const made = await newTest({ seats: 2 });
    await handOut(made);
    const before = await rowsOf(made);

    expect((await add(made)).json()).toMatchObject({ code: 'seat_handed_out', number: 1 });
    expect((await resize(made, 1)).json()).toMatchObject({ code: 'seats_handed_out', numbers: [2] });
    expect(await rowsOf(made)).toEqual(before);

    await resize(made, 3);
    expect((await add(made)).json().number).toBe(3);
  },
);

test('looking at the slips, the list or the results changes no seat', async () => {
  const made = await newTest({ requiresLink: true });
  const before = await rowsOf(made);
  await print(made, { dryRun: 'true' });
  await aliasClient.call('test/getQRParam', { test_id: made.id });
  await staff.send(calls.downloadResultsCsv, { params: made });
  expect(await rowsOf(made)).toEqual(before);
  expect(outcome(await resize(made, 1))).toBe('ok');
});

describe('a newcomer', () => {
  test('never inherits an ID that may have been read off the list, and the reply names it', async () => {
    const made = await newTest();
    const added = (await add(made)).json();
    expect(added).toMatchObject({ number: 1, voidedLoginId: made.seats[0].loginId });
    expect(await signIn(made, added.voidedLoginId)).toBe('exam_sign_in_failed');
    expect(await signIn(made, added.loginId)).toBe('ok');
  });

  test('takes an unprinted seat first, and a printed one only on request, which ends that slip', async () => {
    const made = await newTest();
    await print(made, { from: 1, to: 2 });
    expect((await add(made, { voidsHandedOut: true })).json().number).toBe(3);
    expect((await add(made, { voidsHandedOut: true })).json().number).toBe(1);
    expect(await signIn(made, made.seats[0].loginId)).toBe('exam_sign_in_failed');
    expect(await signIn(made, made.seats[1].loginId)).toBe('ok');
  });

  test('may take a seat whose slip was withdrawn by a reissue', async () => {
    const made = await newTest();
    await print(made);
    await staff.call(calls.reissueIds, { params: made, body: { from: 2, to: 2 } });
    expect((await add(made)).json().number).toBe(2);
  });

  test("is not written over a slip's holder by an edit without a reason", async () => {
    const made = await newTest();
    await print(made, { from: 1, to: 1 });
    await makeExaminee(app, made, { seat: 1 });
    expect(await edit(made.seats[0], { name: '青木 蓮' })).toBe('rename_unconfirmed');
    expect(await edit(made.seats[1], { name: '青木 蓮' })).toBe('rename_unconfirmed');
    expect(await edit(made.seats[2], { name: '青木 蓮' })).toBe('ok');
  });
});

describe('a roster that names a seat by its number alone', () => {
  const rosterOver = async (made, id = '', rest = '名簿 一郎,') => {
    const file = new File([`番号,受検者ID,氏名,生年月日\n1,${id},${rest}`], '名簿.csv');
    const { changes } = await staff.call(calls.importRoster, {
      params: made,
      query: { dryRun: 'true' },
      file,
    });
    return changes[0].stakes;
  };

  test.each([
    [
      'the holder of its slip has signed in',
      (made) => print(made).then(() => signIn(made, made.seats[0].loginId)),
    ],
    ['somebody has signed in with an ID from the screen', (made) => signIn(made, made.seats[0].loginId)],
    ['it has a slip and a memo', (made) => print(made).then(() => edit(made.seats[0], { memo1: '会場A' }))],
    ["its ID went out in the list's CSV", waysOut["the list's CSV"]],
  ])('needs a confirmation when %s, unless it has the ID', async (_, handOut) => {
    const made = await newTest();
    expect(await rosterOver(made)).toEqual([]);
    await handOut(made);
    expect(await rosterOver(made)).toEqual(['handedOutId']);
    expect(await rosterOver(made, made.seats[0].loginId)).toEqual([]);
    expect(await rosterOver(made, '', '名簿 一郎,1999/9/9')).toEqual(['handedOutId']);
  });

  test.each(['名簿 一郎,', ','])('asks before a new ID ends one that is in use (%s)', async (rest) => {
    const made = await newTest();
    expect(await rosterOver(made, 'K1', rest)).toEqual([]);
    await signIn(made, made.seats[0].loginId);
    expect(await rosterOver(made, 'K1', rest)).toEqual(['handedOutId']);
  });
});

test('what was meant for a person who has been replaced does not reach the newcomer', async () => {
  const made = await newTest();
  const params = made.seats[0];
  await edit(params, { name: '辞退 太郎' });
  const readings = async () => [
    await staff.call(calls.listExaminees, { params: made }),
    await staff.call(calls.listExamineeIds, { params: made }),
    await staff.call(calls.getExaminee, { params }),
  ];
  const tryAll = async ({ asOf }, reason = '本人の申し出') =>
    [
      await staff.send(calls.changeExaminees, {
        params: made,
        body: { examineeIds: [params.id], verdict: 2, asOf },
      }),
      await staff.send(calls.setExtraTime, { params, body: { minutes: 30, reason, asOf } }),
      await staff.send(calls.setPersonalDeadline, { params, body: { deadline: null, reason, asOf } }),
      await staff.send(calls.unlockExaminee, { params, body: { birthDate, reason, asOf } }),
    ].map(outcome);

  const before = await readings();
  app.setClock('2027-03-01T10:01:00+09:00');
  await edit(params, { name: '新人 花子', renameReason: 'otherPerson' });
  for (const stale of before) expect(await tryAll(stale)).toEqual(Array(4).fill('examinee_replaced'));
  expect((await rowsOf(made))[0]).toMatchObject({ verdict: 0, extraMinutes: 0, birthDate: null });
  for (const fresh of await readings()) expect(await tryAll(fresh)).toEqual(Array(4).fill('ok'));

  const body = { examineeIds: [made.seats[1].id], verdict: 1, asOf: before[0].asOf };
  expect(outcome(await staff.send(calls.changeExaminees, { params: made, body }))).toBe('ok');
});

test('a cleared birth date frees a seat for somebody else, unless staff have named its person', async () => {
  const made = await newTest();
  const [nameless, named] = made.seats;
  await edit(named, { name: '青木 蓮' });
  const { asOf } = await staff.call(calls.listExaminees, { params: made });
  const outcomes = [];
  for (const params of [nameless, named]) {
    await signIn(made, params.loginId);
    await staff.call(calls.unlockExaminee, { params, body: { birthDate: null, reason: '本人の申し出' } });
    const body = { examineeIds: [params.id], verdict: 2, asOf };
    outcomes.push(outcome(await staff.send(calls.changeExaminees, { params: made, body })));
  }
  expect(outcomes).toEqual(['examinee_replaced', 'ok']);
});

test('reducing removes unprinted seats first, and names the printed ones that it would void', async () => {
  const made = await newTest({ seats: 7 });
  for (const range of [
    { from: 1, to: 2 },
    { from: 4, to: 4 },
    { from: 6, to: 7 },
  ])
    await print(made, range);
  expect((await resize(made, 2)).json().detail).toContain('3名分（No. 4、6〜7）');

  const numbers = async () => (await rowsOf(made)).map(({ number }) => number);
  await resize(made, 5);
  expect(await numbers()).toEqual([1, 2, 4, 6, 7]);
  await resize(made, 4, { voidsHandedOut: true });
  expect(await numbers()).toEqual([1, 2, 4, 6]);

  const reduce = async (fields) =>
    outcome(await aliasClient.send('test/editTest', { edit_id: made.id, testcount: 3, ...fields }));
  expect([await reduce({}), await reduce({ voidsHandedOut: 1 })]).toEqual(['seats_handed_out', 'ok']);
});

test("a new address ends the drawn ID that went to the old one, and leaves a person's own", async () => {
  const made = await newTest();
  await updateSeat(app.sql, made.seats[1].id, { loginId: 'S001', birthDate });
  await waysOut.links(made);
  for (const seat of made.seats.slice(0, 2)) {
    await edit(seat, { email: `wrong${seat.number}@example.com` });
    await edit(seat, { email: `right${seat.number}@example.com` });
  }
  expect(await signIn(made, made.seats[0].loginId)).toBe('exam_sign_in_failed');
  expect(await signIn(made, 'S001')).toBe('ok');
});

test("the specification's edit gives a newcomer nothing of the replaced person's", async () => {
  const made = await newTest();
  const { id, loginId } = (await add(made, { birthDate, memo1: '辞退', email: 'ren@example.com' })).json();
  await aliasClient.call('examEdit/editExamEditData', {
    edit_id: id,
    name: '森 陽菜',
    renameReason: 'otherPerson',
  });
  expect((await rowsOf(made))[0]).toMatchObject({
    name: '森 陽菜',
    birthDate: null,
    memo1: null,
    email: null,
  });
  expect(await signIn(made, loginId)).toBe('exam_sign_in_failed');
});

test('a closed-out test hands out nothing until it is reopened', async () => {
  const made = await newTest();
  const range = { params: made, body: { from: 1, to: 1 } };
  const tryAll = async () => [
    outcome(await staff.send(calls.getSlips, { params: made, query: range.body })),
    outcome(await staff.send(calls.issueLinks, range)),
    outcome(await staff.send(calls.reissueIds, range)),
    outcome(await staff.send(calls.downloadMailMergeCsv, { params: made })),
    outcome(await add(made)),
  ];
  await staff.call(calls.closeOutTest, { params: made });
  expect(await tryAll()).toEqual([...Array(4).fill('test_closed_out'), 'test_over']);
  await staff.call(calls.reopenTest, { params: made });
  expect(await tryAll()).toEqual(Array(5).fill('ok'));
});

test('the upgrade from 0.1.0 finds the handed-out seats in the log, and counts the erased apart', async () => {
  const tests = [await newTest(), await newTest(), await newTest()];
  await print(tests[0], { dryRun: 'true' });
  await waysOut["the list's CSV"](tests[1]);
  const [typed, erased] = tests[2].seats;
  await updateSeat(app.sql, typed.id, { loginId: 'own1' });
  await staff.call(calls.eraseExaminee, { params: erased, body: { name: erased.loginId, reason: '依頼' } });

  await sql`alter table seats drop column handed_out_by, drop column held_since cascade`.execute(app.sql);
  await sql`alter table seat_counts drop column is_erased`.execute(app.sql);
  await sql.raw(handedOutSeats).execute(app.sql);

  const marks = [];
  for (const made of tests) marks.push((await rowsOf(made)).map(({ handedOutBy }) => handedOutBy));
  expect(marks).toEqual([Array(3).fill('slip'), Array(3).fill('file'), ['slip', null, null]]);
  expect(await staff.call(calls.getTest, { params: tests[2] })).toMatchObject({
    seats: 3,
    remainingCount: 2,
    erasedCounts: { notStarted: 1 },
  });
});

test.runIf(process.env.TEST_DATABASE_URL).each(['getSlips', 'issueLinks', 'reissueIds'])(
  '%s gives out nothing when it had to wait for the deletion of its test',
  async (name) => {
    const made = await newTest();
    const blocked = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
    const { waiting } = await app.sql.transaction().execute(async (tx) => {
      await lockSeatsOfTest(tx, made.id);
      const waiting = staff.send(calls[name], {
        params: made,
        ...(calls[name].body && { body: { from: 1, to: 3 } }),
      });
      await expect
        .poll(async () => (await blocked.execute(app.sql)).rows, { timeout: 60_000 })
        .toHaveLength(1);
      await updateTest(tx, made.id, { deletedAt: app.services.now(), isVisible: false });
      return { waiting };
    });
    expect(outcome(await waiting)).toBe('not_found');
  },
);
