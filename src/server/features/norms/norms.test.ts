import { sql } from 'kysely';
import readWorkbook from 'read-excel-file/node';
import { describe, expect, test, vi } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { readPages } from '../../../documents/pdf/read-pdf.test-support.ts';
import { inProcessClient } from '../../in-process-client.ts';
import { clientOf, makeActor } from '../../test-support/accounts.ts';
import {
  answerPart,
  finishPart,
  makeCustomer,
  makeExaminee,
  makePartner,
  makeTest,
  profileBody,
  testBody,
} from '../../test-support/factories.ts';
import { holdJobs } from '../../test-support/held-jobs.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { answerTable, inventPeople, seedPeople } from '../analysis/people.test-support.ts';
import { queueByHand } from '../batches/batches.test-support.ts';
import { rescore } from './rescore.ts';

const app = await startTestApp();
const partner = await makePartner(app, {
  licences: { PFS: 9000, MINI: 9000, BMS: 9000, EQ: 9000, BIG5: 9000 },
});
const name = '架空の基準';
const provisional = '暫定値（基準集団なし）';
const waiting = { timeout: 100_000, interval: 100 };

async function crowd(
  code: string,
  count: number,
  { customer = undefined, seats = count + 10, seed = 7 } = {},
) {
  customer ??= await makeCustomer(app, partner);
  const test = await makeTest(app, { seats, parts: [{ code }] }, customer);
  const seeded = await seedPeople(app, test, count, { seed });
  return { ...seeded, test, customer, code, params: { id: customer.id, versionId: seeded.versionId } };
}

const build = ({ params }, body = {}) =>
  app.admin.call(calls.buildOwnNorm, { params, body: { name, ...body } });
const adopt = ({ params }, normId) => app.admin.call(calls.adoptOwnNorm, { params, body: { normId } });
const compare = ({ params }, normId) =>
  app.admin.call(calls.compareOwnNorm, { params: { ...params, normId } });
const partOf = async (test) => (await app.admin.call(calls.listTestNorms, { params: test })).parts[0];
const resultOf = async (seat) => (await app.admin.call(calls.getExaminee, { params: seat })).results[0];
const request = ({ test, code }, normId) =>
  app.admin.call(calls.rescoreTest, { params: test, body: { code, normId } });
const untilDone = ({ test }) =>
  vi.waitUntil(async () => (await partOf(test)).rescoring.state === 'done', waiting);

async function refusal(call, request) {
  const response = await app.admin.send(call, request);
  return { ...response.json(), status: response.statusCode };
}

const storedResults = ({ test }) =>
  app.sql
    .selectFrom('results')
    .selectAll()
    .where('testId', '=', test.id)
    .orderBy('sittingId')
    .orderBy('revision')
    .execute();

const latestNormIds = async (group) => [
  ...new Map((await storedResults(group)).map(({ sittingId, normId }) => [sittingId, normId])).values(),
];

function meanAndSd(values: number[]) {
  const mean = values.reduce((a, b) => a + b) / values.length;
  return { mean, sd: Math.sqrt(values.reduce((a, b) => a + (b - mean) ** 2, 0) / (values.length - 1)) };
}

describe('building', () => {
  test("has its people's mean and SD, across pages, and shows how scores would move", async () => {
    const group = await crowd('MINI', 520);
    const comparison = await compare(group, (await build(group)).id);
    const { mean, sd } = meanAndSd(group.people.map(({ raw }) => raw.speed));

    expect(comparison).toMatchObject({
      label: '架空の基準（520名、2027/03/01作成、第1版）',
      comparedLabel: provisional,
      isAdopted: false,
    });
    const [speed] = comparison.scales;
    expect(speed).toMatchObject({ name: '迅速', mean: expect.closeTo(mean, 9), sd: expect.closeTo(sd, 9) });
    expect(speed.current.high).toBeCloseTo(50 + (10 * (mean + sd)) / 0.65, 9);
    expect(speed.table.reduce((total, { count }) => total + count, 0)).toBe(520);
  });

  test('counts no preview, deleted test, replaced attempt or other customer', async () => {
    const group = await crowd('MINI', 205);
    const deleted = await crowd('MINI', 20, { customer: group.customer });
    const sibling = await crowd('MINI', 20);
    await app.admin.call(calls.deleteTest, { params: deleted.test, body: { name: '新卒採用' } });
    const replaced = group.test.seats.slice(0, 2).map(({ id }) => id);
    await app.sql.updateTable('sittings').set({ isCurrent: false }).where('seatId', 'in', replaced).execute();

    const { token } = await app.admin.call(calls.startPreview, { params: group.test });
    const client = inProcessClient(app.server, token);
    await client.call(calls.saveExamProfile, { body: profileBody });
    await finishPart({ client, part: (await client.call(calls.getExamSession)).parts[0] });

    expect((await compare(group, (await build(group)).id)).size).toBe(203);
    const { tests } = await app.admin.call(calls.listOwnNorms, group);
    expect(tests.map(({ id }) => id)).toEqual([group.test.id]);
    for (const other of [deleted, sibling]) {
      const body = { name, testIds: [group.test.id, other.test.id] };
      expect(await refusal(calls.buildOwnNorm, { params: group.params, body })).toMatchObject({
        errors: [{ field: 'testIds' }],
      });
    }
  });

  test("needs research consent for the publisher's norm, and none for a customer's own", async () => {
    const [first, second] = [await crowd('MINI', 210), await crowd('MINI', 30)];
    await app.sql
      .updateTable('seats')
      .set({ consentCoversResearch: false })
      .where('testId', '=', first.test.id)
      .where('number', '<=', 25)
      .execute();
    const from = (...groups) => ({
      params: first.params,
      body: { name, testIds: groups.map((g) => g.test.id) },
    });

    expect(await refusal(calls.buildPublisherNorm, from(first))).toMatchObject({
      code: 'norm_refused',
      detail: expect.stringContaining('185名'),
    });
    const { id } = await app.admin.call(calls.buildPublisherNorm, from(first, second));
    const published = await app.admin.call(calls.comparePublisherNorm, {
      params: { ...first.params, normId: id },
    });
    expect(published.label).toMatch(/^参考基準：架空の基準（215名/);
    expect((await compare(first, (await build(first)).id)).size).toBe(210);
  });

  test('gives the same norm from a table, numbers racing builds in turn, and places a fault', async () => {
    const group = await crowd('MINI', 200);
    const table = answerTable(group.pack, group.people);
    const upload = (text) => ({ params: group.params, query: { name }, file: new File([text], 'a.csv') });

    const built = await Promise.all([build(group), app.admin.call(calls.uploadOwnNorm, upload(table))]);
    const [fromTests, fromTable] = await Promise.all(built.map(({ id }) => compare(group, id)));
    expect(fromTable.scales).toEqual(fromTests.scales);
    expect([fromTests.version, fromTable.version].sort()).toEqual([1, 2]);
    expect(await refusal(calls.uploadOwnNorm, upload(table.replace('\n2,2,', '\n2,2,9')))).toMatchObject({
      code: 'norm_table_invalid',
      faults: [{ row: 3, column: expect.stringContaining('C') }],
    });
  });

  test('takes a table of answers to a secret key from admins alone', async () => {
    const { pack, params, customer } = await crowd('BMS', 1);
    const staff = await app.signIn(customer.loginId);
    const upload = {
      params,
      query: { name },
      file: new File([answerTable(pack, inventPeople(pack, 2))], 'a.csv'),
    };

    expect((await staff.call(calls.listOwnNorms, { params })).takesTable).toBe(false);
    expect((await staff.send(calls.uploadOwnNorm, upload)).json().detail).toContain('正答や配点を守るため');
    expect((await refusal(calls.uploadOwnNorm, upload)).detail).not.toContain('正答や配点を守るため');
  });

  test('lets a customer without tests be deleted with its norms', async () => {
    const { pack, versionId } = await crowd('MINI', 1);
    const customer = await makeCustomer(app, partner);
    const params = { id: customer.id, versionId };
    const file = new File([answerTable(pack, inventPeople(pack, 200))], 'a.csv');
    const { id } = await app.admin.call(calls.uploadOwnNorm, { params, query: { name }, file });
    await adopt({ params }, id);

    await app.admin.call(calls.deleteCustomer, { params: customer });
    expect(await app.sql.selectFrom('norms').select('id').where('id', '=', id).execute()).toEqual([]);
  });
});

describe('adopting', () => {
  test("reaches new tests only, a customer's own norm before the publisher's", async () => {
    const group = await crowd('EQ', 200);
    const sibling = await makeCustomer(app, partner);
    const newNormId = async (customer) =>
      (await partOf(await makeTest(app, { parts: [{ code: 'EQ' }] }, customer))).normId;
    const own = await build(group);
    const published = await app.admin.call(calls.buildPublisherNorm, {
      params: group.params,
      body: { name },
    });
    expect(await newNormId(group.customer)).toBeNull();
    expect((await partOf(group.test)).choices.map(({ normId }) => normId)).toEqual([own.id, null]);

    await app.admin.call(calls.adoptPublisherNorm, { params: group.params, body: { normId: published.id } });
    await adopt(group, own.id);
    expect([await newNormId(group.customer), await newNormId(sibling)]).toEqual([own.id, published.id]);
    expect((await resultOf(group.test.seats[0])).profile.normLabel).toBe('素点（基準集団なし）');

    await adopt(group, null);
    expect(await newNormId(group.customer)).toBe(published.id);
  });

  test("keeps a customer's norm from everyone else's tests, even for an admin", async () => {
    const [group, sibling] = [await crowd('MINI', 200), await crowd('MINI', 1)];
    const { id: normId } = await build(group);
    const body = { normId, code: 'MINI' };
    const refusals = [
      await refusal(calls.adoptOwnNorm, { params: sibling.params, body: { normId } }),
      await refusal(calls.adoptPublisherNorm, { params: group.params, body: { normId } }),
      await refusal(calls.compareOwnNorm, { params: { ...sibling.params, normId } }),
      await refusal(calls.rescoreTest, { params: sibling.test, body }),
    ];
    expect(refusals.map(({ status }) => status)).toEqual([404, 404, 404, 422]);
  });
});

test("an application's typed mean and SD do not outlast the norm that they were typed for", async () => {
  const group = await crowd('PFS', 200, {
    customer: await makeCustomer(
      app,
      await makePartner(app, { licences: { PFS: 300 }, allowsTestRequests: true }),
    ),
  });
  const customer = await app.signIn(group.customer.loginId);
  const parts = [{ code: 'PFS', weights: { weights: [1, ...Array(11).fill(0)], mean: 30, sd: 6 } }];
  const apply = () =>
    customer.call(calls.applyForTest, { params: group.customer, body: testBody({ parts }) });
  const earlier = await apply();
  await adopt(group, (await build(group)).id);

  const means = [];
  for (const params of [earlier, await apply()]) {
    const test = await app.admin.call(calls.approveApplication, { params });
    means.push((await app.admin.call(calls.getTest, { params: test })).parts[0].weights.mean);
  }
  expect(means).toEqual([null, 30]);
});

describe('rescoring', () => {
  test('appends results, is logged, and changes the norm that reports name', async () => {
    const group = await crowd('PFS', 310);
    const [seat] = group.test.seats;
    const reportText = async () => {
      const pages = await readPages(
        (await app.admin.send(calls.downloadReport, { params: seat })).rawPayload,
      );
      return pages
        .map(({ text }) => text)
        .join('')
        .replace(/\s/g, '');
    };
    const { id } = await build(group);
    await adopt(group, id);
    await app.sql
      .updateTable('results')
      .set({ flags: ['tooFast'] })
      .where('testId', '=', group.test.id)
      .execute();
    const before = await storedResults(group);
    expect(await reportText()).toContain(provisional);

    await request(group, id);
    await untilDone(group);
    const after = await storedResults(group);
    const appended = after.filter(({ revision }) => revision === 2);
    expect(after.filter(({ revision }) => revision === 1)).toEqual(before);
    expect(appended.map(({ raw, flags }) => ({ raw, flags }))).toEqual(
      before.map(({ raw, flags }) => ({ raw, flags })),
    );
    expect(meanAndSd(appended.map(({ scores }) => scores[0]))).toEqual({
      mean: expect.closeTo(50, 9),
      sd: expect.closeTo(10, 9),
    });
    expect((await partOf(group.test)).rescoring).toMatchObject({ rescoredCount: 310, progress: 1 });

    const text = await reportText();
    expect(text).toContain('架空の基準（310名、2027/03/01作成、第1版）');
    expect(text).not.toContain(provisional);
    const events = app.sql.selectFrom('auditEvents').selectAll().where('event', '=', 'test.rescored');
    expect(await events.where('testId', '=', group.test.id).execute()).toMatchObject([{ targetId: id }]);
  });

  test.each([
    ['PFS', [3, -2, 1, ...Array(9).fill(0)], 'fit'],
    ['BIG5', undefined, 'scales.outreach'],
  ])('shows %s on the new norm alone, before the job has reached anyone', async (code, weights, measure) => {
    const group = await crowd(code, 200);
    const { id: normId } = await build(group);
    const parts = [{ code, weights: weights && { weights, mean: null, sd: null } }];
    const test = await makeTest(app, { seats: 9, parts, reports: ['28'] }, group.customer);
    await seedPeople(app, test, 7, { seed: 11 });
    const ids = { partnerId: partner.id, customerId: group.customer.id };
    const actor = await makeActor(app, { ...ids, role: 'customer', duty: 'viewer' });
    await app.sql
      .insertInto('testViewers')
      .values({ ...ids, accountId: actor.accountId, testId: test.id })
      .execute();
    const viewer = await clientOf(app, actor);
    const pdfText = async (call, params, body = undefined) =>
      (await readPages((await app.admin.send(call, { params, body })).rawPayload)).map(({ text }) => text);
    const shown = async () => ({
      list: (
        await viewer.call(calls.listExaminees, { params: test, query: { sort: `${code}.${measure}` } })
      ).items.map(({ id, measures }) => ({ id, measures })),
      result: await resultOf(test.seats[0]),
      csv: (await app.admin.send(calls.downloadResultsCsv, { params: test })).body,
      workbook: await readWorkbook(
        (await app.admin.send(calls.downloadResultsXlsx, { params: test })).rawPayload,
      ),
      report: await pdfText(calls.downloadReport, test.seats[0]),
      comparison: await pdfText(calls.downloadGroupReport, test, { report: '28' }),
    });

    const jobs = holdJobs(app);
    await request({ test, code }, normId);
    await finishPart(await makeExaminee(app, test, { seat: 7 }));
    expect(new Set(await latestNormIds({ test }))).toEqual(new Set([null, normId]));
    const meanwhile = await shown();
    const batch = await queueByHand(app, test);
    await batch.run();

    await jobs.release();
    await untilDone({ test });
    expect(meanwhile).toEqual(await shown());
    expect(meanwhile.result.profile.normLabel).toContain(name);
    expect((await app.admin.call(calls.getBatch, { params: batch })).state).toBe('done');
  });

  test('sets a typed mean and SD aside with their norm, and withdraws the bulk file', async () => {
    const group = await crowd('PFS', 200);
    const { id: normId } = await build(group);
    const weights = [1, ...Array(11).fill(0)];
    const parts = [{ code: 'PFS', weights: { weights, mean: 70, sd: 4 } }];
    const small = { code: 'PFS', test: await makeTest(app, { parts }, group.customer) };
    await seedPeople(app, small.test, 1);
    const batch = await queueByHand(app, small.test);
    await batch.run();
    const opened = await app.admin.call(calls.getTest, { params: small.test });
    const before = (await resultOf(small.test.seats[0])).profile.assessment.fit;

    await request(small, normId);
    await untilDone(small);
    const { profile } = await resultOf(small.test.seats[0]);
    expect(profile.assessment.fit).toBe(profile.scales[0].score);
    expect((await app.admin.call(calls.getBatch, { params: batch })).failure).toBe('outdated');
    expect((await refusal(calls.updateTest, { params: small.test, body: opened })).code).toBe(
      'edit_conflict',
    );

    await request(small, null);
    await untilDone(small);
    expect((await app.admin.call(calls.getTest, { params: small.test })).parts).toEqual(opened.parts);
    expect((await resultOf(small.test.seats[0])).profile.assessment.fit).toBe(before);

    const meanOfCopy = async () => {
      const copy = await makeTest(app, { parts, copyOf: small.test.id }, group.customer);
      return (await app.admin.call(calls.getTest, { params: copy })).parts[0].weights.mean;
    };
    expect(await meanOfCopy()).toBe(70);
    await adopt(group, normId);
    expect(await meanOfCopy()).toBeNull();
  });

  test('catches up with a result that comes back when its retake is withdrawn', async () => {
    const group = await crowd('MINI', 200);
    const { id: normId } = await build(group);
    const params = group.test.seats[0];
    const { attempts } = await app.admin.call(calls.getAssistance, { params });
    const body = { sittingId: attempts[0].id, reason: '本人の申し出' };
    await app.admin.call(calls.grantRetake, { params, body });
    await request(group, normId);
    await untilDone(group);
    await app.admin.call(calls.withdrawRetake, { params, body });
    expect(await latestNormIds(group)).toEqual(Array(200).fill(normId));
  });

  test('marks a keyed test by the variants that were drawn, and can go back to raw scores', async () => {
    const group = await crowd('BMS', 200);
    const [seat, person] = [group.test.seats[1], group.people[1]];
    expect(person.draw.some((variant) => variant > 0)).toBe(true);

    await request(group, (await build(group)).id);
    await untilDone(group);
    expect(await resultOf(seat)).toMatchObject({ raw: person.raw, scores: expect.any(Array) });
    await request(group, null);
    await untilDone(group);
    expect(await resultOf(seat)).toMatchObject({ raw: person.raw, scores: null });
  });

  test('ends on the latest request, and carries on after a stop without scoring anyone twice', async () => {
    const group = await crowd('MINI', 250);
    const [first, second] = [await build(group), await build(group)];
    const jobs = holdJobs(app);
    await request(group, first.id);
    const { id: rescoringId } = await request(group, second.id);

    const { id: accountId } = await app.sql.selectFrom('accounts').select('id').executeTakeFirst();
    const actor = { accountId, role: 'admin', duty: 'owner', partnerId: null, customerId: null };
    const stopped = { isLast: false, signal: AbortSignal.abort() };
    await Promise.allSettled([1, 2].map(() => rescore(app.services, { rescoringId, actor }, stopped)));
    await jobs.release();
    await untilDone(group);

    expect(await latestNormIds(group)).toEqual(Array(250).fill(second.id));
    expect((await storedResults(group)).filter(({ normId }) => normId === second.id)).toHaveLength(250);
  });

  test('takes in those who finish meanwhile', async () => {
    const group = await crowd('MINI', 200);
    const { id } = await build(group);
    const examinees = [];
    for (let seat = 200; seat < 206; seat++) examinees.push(await makeExaminee(app, group.test, { seat }));

    await Promise.all([...examinees.slice(1).map((examinee) => finishPart(examinee)), request(group, id)]);
    await untilDone(group);
    await finishPart(examinees[0]);
    expect(await latestNormIds(group)).toEqual(Array(206).fill(id));
  });

  // The embedded database has one connection, so there a finish and a step cannot overlap.
  test.skipIf(app.services.db.engine === 'pglite')('waits for a finish that read the old norm', async () => {
    const group = await crowd('MINI', 200);
    const { id } = await build(group);
    const examinee = await makeExaminee(app, group.test, { seat: 200 });
    await answerPart(examinee);
    const blocked = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
    const blockedCount = async () => (await blocked.execute(app.sql)).rows.length;

    let finish: Promise<unknown>;
    await app.sql.transaction().execute(async (tx) => {
      // A finish takes the stock row last, after it has scored.
      await sql`select from licence_stock where partner_id = ${partner.id} for update`.execute(tx);
      finish = examinee.client.call(calls.finishPart, { params: examinee.part, body: {} });
      await vi.waitUntil(async () => (await blockedCount()) === 1, waiting);
      await request(group, id);
      const hasMet = async () =>
        (await blockedCount()) === 2 || (await partOf(group.test)).rescoring.state === 'done';
      await vi.waitUntil(hasMet, waiting);
    });
    await finish;
    await untilDone(group);
    expect(await latestNormIds(group)).toEqual(Array(201).fill(id));
  });
});
