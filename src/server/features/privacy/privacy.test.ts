import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { urlOf } from '../../../contract/call.ts';
import { calls } from '../../../contract/calls.ts';
import { inProcessClient } from '../../in-process-client.ts';
import { hashToken } from '../../platform/tokens.ts';
import {
  answerPart,
  finishPart,
  makeCustomer,
  makeExaminee,
  makePartner,
  makeTest,
  profileBody,
} from '../../test-support/factories.ts';
import { startMailbox } from '../../test-support/mailbox.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { queueByHand } from '../batches/batches.test-support.ts';
import { examineeKey, linkKey } from '../examinees/credentials.ts';
import { sweepOverdueSittings } from '../sittings/time-outs.ts';
import { purgeDeletedTests } from '../test-lifecycle/purge.ts';
import { foldSeatCounts } from '../tests/count-queries.ts';
import { erasePeople } from './erasure.ts';
import { findTraces, listColumns, pdfText } from './privacy.test-support.ts';
import { sweepRetention } from './sweep.ts';

// Everybody here is invented.

const mailbox = await startMailbox();
const app = await startTestApp(mailbox.variables);
const eventually = (check) => vi.waitFor(check, { timeout: 90_000, interval: 300 });
const rowsOf = (table, testId) =>
  app.sql.selectFrom(table).selectAll().where('testId', '=', testId).execute();
const erase = (made, seat, name, reason = '本人の請求') =>
  made.staff.send(calls.eraseExaminee, { params: seat, body: { name, reason } });

// The clock goes back for each test, and mail would wait for the turn that it was last given.
beforeEach(() =>
  app.sql
    .updateTable('mailPace')
    .set({ lastTurn: new Date(0) })
    .execute(),
);

const testFields = {
  offersCertificate: true,
  questionnaire: [{ id: 'q', kind: 'text', text: 'ご感想', isRequired: true }],
};

let planted = 0;

/** Takes the first seat's person through every feature that stores something about them, with values of their own. */
async function plant(made) {
  const n = ++planted;
  const mark = 'あいうえお'[n];
  const values = {
    loginId: `Zq7Xw${n}`,
    name: `鰯${mark}谷 鱚子`,
    kana: `いわし${mark}や きすこ`,
    typedName: `鯖${mark}江`,
    typedKana: `さば${mark}え`,
    birthDate: `1987-06-1${n}`,
    email: `kisuko${n}@example.com`,
    memo1: `面接の所見${mark}`,
    memo2: `配属の希望${mark}`,
    fileName: `鱚子さんの名簿${mark}`,
    address: `203.0.113.${n}`,
    reason: `通院の都合${mark}`,
    opinion: `電車で受けました${mark}`,
  };
  const { staff, key } = made;
  const { loginId, name, kana, birthDate, email, memo1, memo2 } = values;
  const seat = { id: made.seats[0].id };

  const roster = `番号,受検者ID,氏名,ふりがな,生年月日,性別,合否,メールアドレス,メモ1,メモ2\n1,${loginId},${name},${kana},${birthDate},女性,合格,${email},${memo1},${memo2}`;
  await staff.call(calls.importRoster, { params: made, file: new File([roster], `${values.fileName}.csv`) });
  const { items: links } = await staff.call(calls.issueLinks, { params: made, body: { from: 1, to: 1 } });
  const linkToken = links[0].url.match(/[0-9a-f]{32}$/)[0];

  await staff.call(calls.mailExaminees, { params: made, body: { kind: 'invitation', allowsLoopback: true } });
  const template = { kind: 'completion', language: 'ja', subject: '見本', body: '見本です。' };
  await staff.call(calls.sendMailSample, { params: made, body: { template, to: email } });
  await mailbox.mailTo(email, 2);

  const signIn = (claim) =>
    app.server.inject({
      method: 'POST',
      url: urlOf(calls.examSignIn),
      remoteAddress: values.address,
      payload: { key, birthDate, ...claim },
    });
  const { token, parts } = (await signIn({ linkToken })).json();
  const examinee = { client: inProcessClient(app.server, token), part: parts[0] };
  const typed = { ...profileBody, familyName: values.typedName, familyKana: values.typedKana, gender: 2 };
  await examinee.client.call(calls.saveExamProfile, { body: typed });
  await examinee.client.call(calls.saveExamLanguage, { body: { language: 'en' } });

  const help = (call, body) => staff.call(call, { params: seat, body: { ...body, reason: values.reason } });
  await help(calls.setExtraTime, { minutes: 15 });
  await help(calls.setPersonalDeadline, { deadline: '2027-03-11T12:00+09:00' });
  await finishPart(examinee);
  await help(calls.grantRetake, {
    sittingId: (await rowsOf('sittings', made.id)).find((row) => row.seatId === seat.id).id,
  });
  await finishPart(examinee, { values: [5, 5, 5] });
  await examinee.client.call(calls.saveQuestionnaire, {
    body: { answers: [{ id: 'q', answer: values.opinion }] },
  });

  for (const claim of [{ loginId }, { linkToken }]) await signIn({ ...claim, birthDate: '2001-01-01' });
  await signIn({ loginId: loginId.toUpperCase() });
  for (const call of [calls.downloadReport, calls.downloadCertificate]) {
    expect((await staff.send(call, { params: seat })).statusCode).toBe(200);
  }
  await (await queueByHand(app, made)).run();
  await staff.call(calls.startPreview, { params: made });

  const hashes = {
    signIn: hashToken(token).toString('hex'),
    idThrottle: examineeKey(made.id, loginId).toString('hex'),
    linkThrottle: linkKey(made.id, linkToken).toString('hex'),
  };
  const all = { ...values, ...hashes, linkToken };
  // Every value is found before the erasure, so finding none after it means something.
  const traces = await findTraces(app, all);
  expect(Object.keys(traces)).toEqual(Object.keys(all));
  expect(traces.name).toEqual(expect.arrayContaining(['PDF', 'file', 'seats.name']));
  return { seat, values: all, examinee, signIn };
}

/** Answers and scores are not distinctive, so their rows are checked instead: any row that refers to the person. */
async function expectErased(made, { seat, values }) {
  await eventually(async () => expect(await findTraces(app, values)).toEqual({}));

  const sittings = (await rowsOf('sittings', made.id)).filter(({ seatId }) => seatId === seat.id);
  expect(sittings.map(({ answers }) => answers)).toEqual([{}, {}]);
  const references = await findTraces(app, { seat: seat.id, first: sittings[0].id, second: sittings[1].id });
  const tables = new Set(
    Object.values(references).flatMap((places) => places.map((place) => place.split('.')[0])),
  );
  const holdOnlyIdsAndCounts = [
    'journal',
    'journal_entries',
    'audit_events',
    'licence_entries',
    'pdf_outputs',
    'report_batches',
    'seats',
    'sittings',
  ];
  expect([...tables].filter((table) => !holdOnlyIdsAndCounts.includes(table) && table !== 'pgboss')).toEqual(
    [],
  );

  const { rows } = await sql`
    select to_jsonb(seats) as cells from seats
    where id in (${seat.id})
      or (is_preview and test_id in (select id from tests where customer_id = ${made.customer.id}))
    order by is_preview
  `.execute(app.sql);
  // The search's job sets this one whenever it runs.
  const [erased, blank] = rows.map(({ cells: { is_indexed: _, ...cells } }) => cells);
  const kept = Object.keys(erased).filter(
    (column) => JSON.stringify(erased[column]) !== JSON.stringify(blank[column]),
  );
  expect(kept.filter((column) => erased[column] !== null).sort()).toEqual([
    'erased_at',
    'finished_at',
    'id',
    'is_preview',
    'login_id',
    'login_key',
    'needs_link_first',
    'started_at',
    'status',
    'test_id',
    'version',
  ]);
}

async function billing({ customer }) {
  const params = customer.partner;
  const query = { from: '2027-03-01', to: '2027-03-31' };
  const { sums } = await app.admin.call(calls.listExecutionCounts, { params, query });
  return { sums, stock: await app.admin.call(calls.getStock, { params }) };
}

test('the search for traces reads the job queue too', async () => {
  expect((await listColumns(app)).some(({ relation }) => relation.startsWith('pgboss.'))).toBe(true);
});

describe('erasing one person', () => {
  test('leaves no trace, keeps the counts and the neighbour, and shuts the seat for good', async () => {
    const made = await makeTest(app, testFields);
    const neighbour = await makeExaminee(app, made, { seat: 1 });
    await finishPart(neighbour);
    const person = await plant(made);
    const { seat, values, examinee, signIn } = person;
    const { staff } = made;
    const counts = await billing(made);

    expect((await erase(made, seat, '別の 人')).json().errors[0].field).toBe('name');
    expect((await erase(made, seat, values.name, `${values.name}さんの請求`)).json().errors[0].field).toBe(
      'reason',
    );
    expect((await erase(made, seat, values.name.replace(' ', '　'))).statusCode).toBe(204);

    await expectErased(made, person);
    expect(await billing(made)).toEqual(counts);
    expect(await staff.call(calls.getTest, { params: made })).toMatchObject({ seats: 3, finishedCount: 2 });
    expect(await staff.call(calls.getExaminee, { params: neighbour })).toMatchObject({
      name: '佐野 翼',
      results: [{ code: 'PFS' }],
    });
    expect(await findTraces(app, { reason: '本人の請求' })).toEqual({ reason: ['audit_details.reason'] });

    expect((await examinee.client.send(calls.getExamSession)).json().code).toBe('not_signed_in');
    for (const claim of [{ loginId: values.loginId }, { loginId: '#1' }, { linkToken: values.linkToken }]) {
      expect((await signIn(claim)).statusCode).toBe(401);
    }
    for (const call of [
      calls.getExaminee,
      calls.downloadReport,
      calls.downloadCertificate,
      calls.exportPersonalData,
    ]) {
      expect((await staff.send(call, { params: seat })).json().code).toBe('examinee_erased');
    }
  });

  test('before the start, the seat can be given to nobody else', async () => {
    const made = await makeTest(app, { seats: 1 });
    const {
      staff,
      seats: [seat],
    } = made;
    await erase(made, seat, seat.loginId);
    const stored = await rowsOf('seats', made.id);

    for (const mode of ['add', 'update']) {
      const file = new File(['番号,氏名\n1,別の 人'], '名簿.csv');
      expect((await staff.send(calls.importRoster, { params: made, query: { mode }, file })).statusCode).toBe(
        422,
      );
    }
    const range = { params: made, body: { from: 1, to: 1 } };
    expect(await staff.call(calls.issueLinks, range)).toEqual({ items: [] });
    expect(await staff.call(calls.reissueIds, range)).toMatchObject({ reissuedCount: 0 });
    const edit = { ...stored[0], loginId: 'NEW1', name: '別の 人', kana: '', memo1: '', memo2: '' };
    expect((await staff.send(calls.updateExaminee, { params: seat, body: edit })).statusCode).toBe(410);
    expect(await rowsOf('seats', made.id)).toEqual(stored);
    expect((await staff.call(calls.listExaminees, { params: made })).items).toMatchObject([
      { isErased: true },
    ]);
  });

  test('nobody is counted as awaited, found or chosen in an erased seat', async () => {
    const made = await makeTest(app, { seats: 5, endsAt: '2027-03-02T23:59:00+09:00' });
    const { staff, seats } = made;
    await finishPart(await makeExaminee(app, made));
    await answerPart(await makeExaminee(app, made, { seat: 1 }));
    for (const seat of seats.slice(0, 2)) await erase(made, seat, '佐野翼');
    await erase(made, seats[2], seats[2].loginId);
    await foldSeatCounts(app.sql);

    const stored = await staff.call(calls.getTest, { params: made });
    expect(stored).toMatchObject({
      seats: 5,
      inProgressCount: 0,
      finishedCount: 1,
      remainingCount: 2,
      erasedCounts: { notStarted: 1, inProgress: 1, finished: 1 },
    });
    const list = (query) => staff.call(calls.listExaminees, { params: made, query });
    expect(await list({})).toMatchObject({ total: 5, erasedCount: 3 });
    const filters = [
      { status: 'notStarted' },
      { status: 'inProgress' },
      { status: 'finished' },
      { verdict: '0' },
    ];
    const totals = await Promise.all(filters.map(async (filter) => (await list(filter)).total));
    expect(totals).toEqual([2, 0, 1, 2]);
    expect((await staff.call(calls.searchExaminees, {})).total).toBe(2);

    const home = await (await app.signIn(made.customer.loginId)).call(calls.getHome, {});
    expect(home.topics.find(({ kind }) => kind === 'closing').matters).toMatchObject([{ count: 2 }]);

    const reduced = await staff.send(calls.updateTest, { params: made, body: { ...stored, seats: 2 } });
    expect(reduced.json().errors[0].message).toMatch(/消去した方（3名）.*3以上/);
    const body = { examineeIds: seats.map(({ id }) => id), verdict: 1 };
    expect((await staff.send(calls.changeExaminees, { params: made, body })).json().code).toBe(
      'chosen_examinee_erased',
    );
  });

  test('in mid-sitting, nothing more is saved, scored or billed', async () => {
    const made = await makeTest(app, { parts: [{ code: 'PFS', timeLimitMinutes: 10 }] });
    const examinee = await makeExaminee(app, made);
    await answerPart(examinee);
    const counts = await billing(made);
    await erase(made, examinee, '佐野翼');

    const save = await examinee.client.send(calls.saveAnswers, {
      params: examinee.part,
      body: { seq: 9, answers: { 1: 1 } },
    });
    expect(save.json().code).toBe('not_signed_in');
    app.setClock('2027-03-01T10:30:00+09:00');
    await sweepOverdueSittings(app.services);
    expect(await rowsOf('sittings', made.id)).toMatchObject([{ answers: {}, endedAt: null }]);
    expect(await billing(made)).toEqual(counts);
  });

  test('is not overtaken by a bulk PDF that is asked for before it commits', async () => {
    const made = await makeTest(app);
    const examinee = await makeExaminee(app, made);
    await finishPart(examinee);
    const ids = { partnerId: made.customer.partner.id, customerId: made.customer.id, testId: made.id };

    const { request } = await app.sql.transaction().execute(async (tx) => {
      await erasePeople(app.services, tx, ids, [examinee.id]);
      const request = made.staff.send(calls.requestBatch, { params: made, body: { format: 'pdf' } });
      // A request that does not wait for the erasure has this long to get ahead of it.
      await Promise.race([request, sleep(500)]);
      return { request };
    });
    expect((await request).json().code).toBe('nobody_finished');
  });

  test('stops a bulk PDF that has already drawn them', async () => {
    const made = await makeTest(app);
    const examinee = await makeExaminee(app, made, { profile: { familyName: '鰆野' } });
    await finishPart(examinee);
    const batch = await queueByHand(app, made);
    const { storage } = app.services;
    const put = async (key, content) => {
      await storage.put(key, content);
      expect((await findTraces(app, { name: '鰆野' })).name).toContain('PDF');
      await erase(made, examinee, '鰆野 翼');
    };
    await batch.run({ services: { storage: { ...storage, put } } });

    expect(await app.admin.call(calls.getBatch, { params: batch })).toMatchObject({
      failure: 'cancelled',
      file: null,
    });
    await eventually(async () => expect(await findTraces(app, { name: '鰆野' })).toEqual({}));
  });
});

test("the export holds all of one person's data, and nobody else's; a purge then leaves no trace", async () => {
  const made = await makeTest(app, testFields);
  await finishPart(await makeExaminee(app, made, { seat: 1 }));
  const person = await plant(made);
  const { signIn, idThrottle, linkThrottle, linkToken, birthDate, ...readable } = person.values;

  const { rawPayload } = await made.staff.send(calls.exportPersonalData, { params: person.seat });
  const text = await pdfText(rawPayload);
  const expected = [
    ...Object.values(readable),
    birthDate.replaceAll('-', '/'),
    'PFSの結果',
    '再受検前',
    'PFS（2回目）の結果',
    '問1〜10555',
    '案内メール',
  ];
  expect(expected.filter((value) => !text.includes(value.replace(' ', '')))).toEqual([]);
  for (const secret of ['佐野', linkToken]) expect(text).not.toContain(secret);

  await made.staff.call(calls.deleteTest, { params: made, body: { name: '新卒採用' } });
  app.setClock('2027-04-01T10:00:00+09:00');
  await purgeDeletedTests(app.services);
  await expectErased(made, person);
});

describe('a retention period', () => {
  let contacts = 0;

  /** A test that ends on 2027-03-10. */
  async function arrange(fields = {}) {
    const contactEmail = `contact${++contacts}@example.com`;
    const customer = await makeCustomer(app, await makePartner(app), { contactEmail });
    const made = await makeTest(app, fields, customer);
    const call = async (name, request) => (await app.signIn(customer.loginId)).call(calls[name], request);
    const mailsSettled = () =>
      eventually(async () => {
        const mails = await app.sql
          .selectFrom('mails')
          .select('state')
          .where('recipient', '=', contactEmail)
          .execute();
        expect(mails).not.toContainEqual({ state: 'queued' });
      });
    return {
      made,
      call,
      contactEmail,
      keepFor: async (months) => {
        await call('setRetention', { params: customer, body: { months } });
        await mailsSettled();
      },
      schedule: async () => (await call('getRetention', { params: customer })).expiries,
      /** Gives how many people have been erased by the end of that day. */
      sweepOn: async (day) => {
        app.setClock(`${day}T23:59:00+09:00`);
        await sweepRetention(app.services);
        await mailsSettled();
        return (await rowsOf('seats', made.id)).filter(({ erasedAt }) => erasedAt).length;
      },
    };
  }

  async function withOnePerson() {
    const scene = await arrange();
    await finishPart(await makeExaminee(app, scene.made));
    return scene;
  }

  test('gives 30 days of notice by mail, once, and then leaves no trace', async () => {
    const { made, contactEmail, keepFor, schedule, sweepOn } = await arrange(testFields);
    const person = await plant(made);
    await keepFor(6);
    // Counted from the person's own deadline, a day after the test's.
    expect(await schedule()).toMatchObject([
      { endedOn: '2027-03-11', eraseOn: '2027-09-12', notice: 'notYet' },
    ]);

    await sweepOn('2027-08-12');
    expect(mailbox.mailsTo(contactEmail)).toEqual([]);
    await sweepOn('2027-08-13');
    expect(await sweepOn('2027-09-11')).toBe(0);
    expect(mailbox.mailsTo(contactEmail)).toMatchObject([
      { text: expect.stringContaining('2027/09/12　新卒採用（1名）') },
    ]);

    expect(await sweepOn('2027-09-12')).toBe(1);
    await expectErased(made, person);
    expect(await schedule()).toEqual([]);
  });

  test('is off until set, and what is long overdue still gets its full notice', async () => {
    const { keepFor, schedule, sweepOn } = await withOnePerson();
    expect(await sweepOn('2030-01-01')).toBe(0);
    await keepFor(1);
    expect(await schedule()).toMatchObject([{ eraseOn: '2030-01-31', notice: 'given' }]);
    expect([await sweepOn('2030-01-30'), await sweepOn('2030-01-31')]).toEqual([0, 1]);
  });

  test('a server that was off through the notice period only then gives notice', async () => {
    const { keepFor, sweepOn } = await withOnePerson();
    await keepFor(6);
    expect([await sweepOn('2028-01-01'), await sweepOn('2028-01-30'), await sweepOn('2028-01-31')]).toEqual([
      0, 0, 1,
    ]);
  });

  test('turning it off, or extending the test, withdraws the notice', async () => {
    const [off, extended] = [await withOnePerson(), await withOnePerson()];
    for (const scene of [off, extended]) await scene.keepFor(1);
    await off.sweepOn('2027-03-12');
    await off.keepFor(null);
    const stored = await extended.call('getTest', { params: extended.made });
    await extended.call('updateTest', {
      params: stored,
      body: { ...stored, endsAt: '2027-03-11T23:59+09:00' },
    });

    expect([await off.sweepOn('2027-04-11'), await extended.sweepOn('2027-04-11')]).toEqual([0, 0]);
    expect(await extended.schedule()).toMatchObject([{ eraseOn: '2027-05-11', notice: 'given' }]);
  });

  test('nothing is erased on a notice whose mail was refused, until another arrives', async () => {
    const { contactEmail, keepFor, schedule, sweepOn } = await withOnePerson();
    await sweepOn('2028-01-01');
    mailbox.refuse(contactEmail, 550);
    await keepFor(1);
    await sweepOn('2028-01-02');
    expect(await schedule()).toMatchObject([{ notice: 'undelivered' }]);
    expect([await sweepOn('2028-01-31'), await sweepOn('2028-02-29'), await sweepOn('2028-03-01')]).toEqual([
      0, 0, 1,
    ]);
    expect(mailbox.mailsTo(contactEmail)).toHaveLength(1);
  });
});

test('the disclosure gives a paper sitting its day and no times', async () => {
  const made = await makeTest(app);
  await finishPart(await makeExaminee(app, made));
  const day = new Date('2027-02-20T00:00:00+09:00');
  await app.sql
    .updateTable('sittings')
    .set({ isPaper: true, startedAt: day, endedAt: day })
    .where('seatId', '=', made.seats[0].id)
    .execute();
  const { rawPayload } = await made.staff.send(calls.exportPersonalData, { params: made.seats[0] });
  expect(await pdfText(rawPayload)).toContain('の回答2027/02/20紙で受検（完了）');
});
