import { Readable } from 'node:stream';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { gigabyte } from '../../../domain/files/size.ts';
import { minCountedSize } from '../../../domain/quotas/quotas.ts';
import { accountBody, clientOf, makeActor } from '../../test-support/accounts.ts';
import {
  answerPart,
  finishPart,
  makeCustomer,
  makeExaminee,
  makePartner,
  makeTest,
  newLoginId,
  testBody,
} from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { mailResetLink } from '../accounts/password-reset.ts';
import { queueByHand } from '../batches/batches.test-support.ts';
import { logoFile, storedNames, textFile } from '../files/files.test-support.ts';
import { storeFile } from '../files/operations.ts';
import { sweepQuotaCounts } from '../housekeeping/operations.ts';
import { sendDueReminders } from '../invitations/reminders.ts';
import { sendHeldNotices } from '../invitations/seat-events.ts';

const app = await startTestApp({ BASE_URL: 'https://exam.example.com' });

const megabyte = 2 ** 20;
const ownerOf = (customer) => ({ partnerId: customer.partner.id, customerId: customer.id });
const actorOf = (customer) => makeActor(app, { role: 'customer', duty: 'owner', ...ownerOf(customer) });
const limit = (customer, body) => app.admin.call(calls.setCustomerQuotas, { params: customer, body });
const limitPartner = (partner, body) => app.admin.call(calls.setPartnerQuotas, { params: partner, body });
const quotasOf = (customer) => app.admin.call(calls.getCustomerQuotas, { params: customer });
const statusesOf = async (requests) => (await Promise.all(requests)).map((each) => each.statusCode).sort();
const newAddress = () => `${newLoginId()}@example.com`;

const rowsOf = (table, { id }) =>
  app.sql.selectFrom(table).selectAll().where('customerId', '=', id).execute();
const mailCount = async (customer) => (await rowsOf('mails', customer)).length;

const attach = (customer, bytes = megabyte, client = customer.partner.client) =>
  client.send(calls.attachToCustomer, { params: customer, file: textFile('a.txt', 'a'.repeat(bytes)) });

/** Inserts a stored file's row, without storing its bytes. */
function pretendStored(customer, size, expiresAt = null) {
  const file = { purpose: 'reportBatch', name: 'a.zip', contentType: 'application/zip', size, expiresAt };
  return app.sql
    .insertInto('storedFiles')
    .values({ ...ownerOf(customer), ...file, createdAt: app.services.now() })
    .execute();
}

describe('storage', () => {
  test('of uploads that come at once, only those that fit are kept, and deleting one makes room', async () => {
    const customer = await makeCustomer(app);
    await limit(customer, { storage: 3 * megabyte });
    const before = await storedNames(app);

    const uploads = Array.from({ length: 8 }, () => attach(customer));
    expect(await statusesOf(uploads)).toEqual([201, 201, 201, 409, 409, 409, 409, 409]);
    expect(await storedNames(app)).toHaveLength(before.length + 3);
    expect((await attach(customer, 1)).json()).toMatchObject({
      code: 'storage_quota_exceeded',
      used: 3 * megabyte,
      freesAt: null,
      detail: expect.stringContaining('使用量 3MB／上限 3MB'),
    });

    const { items } = await app.admin.call(calls.listCustomerAttachments, { params: customer });
    await app.admin.call(calls.deleteAttachment, { params: items[0] });
    expect((await attach(customer, 1)).statusCode).toBe(201);
    expect((await quotasOf(customer)).storage.used).toBe(2 * megabyte + minCountedSize);
  });

  test('a company far over its quota reads everything, stores nothing, and is told when room comes', async () => {
    const made = await makeTest(app);
    const { customer, staff } = made;
    await finishPart(await makeExaminee(app, made));
    const attachment = (await attach(customer, 5)).json();
    await pretendStored(customer, 30 * gigabyte, new Date('2027-03-01T10:20:00+09:00'));

    expect((await staff.send(calls.downloadAttachment, { params: attachment })).body).toBe('aaaaa');
    const roster = new File(['番号,メモ1\n2,東京\n'], '名簿.csv');
    const refusals = [
      await attach(customer, 1),
      await staff.send(calls.setCustomerLogo, { params: customer, file: await logoFile() }),
      await staff.send(calls.importRoster, { params: made, file: roster }),
      await staff.send(calls.requestBatch, { params: made, body: { format: 'zip' } }),
    ];
    for (const refusal of refusals) {
      expect(refusal.json().detail).toMatch(/使用量 30.1GB／上限 20GB.*2027\/03\/01 10:20 以降/);
    }

    app.setClock('2027-03-01T10:20:00+09:00');
    expect((await attach(customer, 1)).statusCode).toBe(201);
  });

  test('ten ZIPs of 10,000 reports of 150 kB leave room under the default', async () => {
    const customer = await makeCustomer(app);
    await pretendStored(customer, 10 * 10_000 * 150_000);
    expect((await attach(customer)).statusCode).toBe(201);
  });

  test('a stream is stopped soon after it passes the quota, and gives its room back', async () => {
    const customer = await makeCustomer(app);
    await limit(customer, { storage: 6 * megabyte });
    const actor = await actorOf(customer);
    const context = { ...app.services, transaction: (work) => app.services.db.as(actor, work) };
    let readMegabytes = 0;
    function store(megabytes) {
      function* chunks() {
        for (readMegabytes = 0; readMegabytes < megabytes; readMegabytes++) yield Buffer.alloc(megabyte);
      }
      const content = Readable.from(chunks(), { objectMode: false });
      const file = { ...ownerOf(customer), purpose: 'test', name: 'a', contentType: 'text/plain', content };
      return storeFile(context, file, async () => {});
    }

    await expect(store(100)).rejects.toThrow('保存容量');
    expect(readMegabytes).toBeLessThan(15);
    await expect(store(7)).rejects.toThrow('保存容量');
    await store(6);
    expect((await quotasOf(customer)).storage.used).toBe(6 * megabyte);
  });

  test('a bulk job that finds no room fails with that cause', async () => {
    const made = await makeTest(app);
    await finishPart(await makeExaminee(app, made));
    const batch = await queueByHand(app, made);
    await limit(made.customer, { storage: 0 });
    await batch.run();
    expect(await app.admin.call(calls.getBatch, { params: batch })).toMatchObject({
      state: 'failed',
      failure: 'storageFull',
    });
  });

  test("a partner's quota binds all its customers, who learn nothing of each other's use", async () => {
    const first = await makeCustomer(app);
    const second = await makeCustomer(app, first.partner);
    await limitPartner(first.partner, { storage: 2 * megabyte });
    const client = await clientOf(app, await actorOf(second));

    const uploads = [attach(first, 2 * megabyte), attach(await makeCustomer(app), 2 * megabyte)];
    expect(await statusesOf(uploads)).toEqual([201, 201]);
    expect((await attach(second, 1, client)).json()).toMatchObject({
      isPartnerWide: true,
      used: 0,
      limit: 20 * gigabyte,
      detail: expect.stringContaining('パートナー全体'),
    });
  });
});

describe('mail', () => {
  const template = { kind: 'invitation', language: 'ja', subject: 'ご案内', body: '{{URL}}' };
  const sample = (made, to = newAddress()) =>
    made.staff.send(calls.sendMailSample, { params: made, body: { template, to } });
  const invite = (made) =>
    made.staff.send(calls.mailExaminees, { params: made, body: { kind: 'invitation' } });
  const readdress = (made) =>
    app.sql.updateTable('seats').set({ email: newAddress() }).where('testId', '=', made.id).execute();
  const recordsOf = ({ id }) =>
    app.sql.selectFrom('seatMails').select('kind').where('testId', '=', id).execute();

  async function resetTo(customer, email) {
    const body = accountBody({ email });
    const { id } = await app.admin.call(calls.addCustomerAccount, { params: customer, body });
    await mailResetLink(app.services, { accountId: id });
    return mailCount(customer);
  }

  test('samples are limited for the day, whatever test they come from, and until an admin raises it', async () => {
    const made = await makeTest(app);
    const { customer } = made;
    await limit(customer, { sampleMails: 3 });
    await sample(made, 'first@example.com');

    expect(await statusesOf(Array.from({ length: 6 }, () => sample(made)))).toEqual([
      202, 202, 429, 429, 429, 429,
    ]);
    expect(await mailCount(customer)).toBe(3);
    expect((await sample(made, 'first@example.com')).json()).toEqual({ outcome: 'repeated' });

    await made.staff.call(calls.deleteTest, { params: made, body: {} });
    const another = await makeTest(app, {}, customer);
    const refusal = await sample(another);
    expect(refusal.json().detail).toMatch(/本日 3通.*上限 3通.*2027\/03\/02 00:00 以降/);
    expect(refusal.headers['retry-after']).toBe(String(14 * 3600));

    await limit(customer, { sampleMails: 4 });
    expect(await statusesOf([sample(another), sample(another)])).toEqual([202, 429]);
    for (const [instant, status] of [
      ['2027-03-01T23:59:59+09:00', 429],
      ['2027-03-02T00:00:00+09:00', 202],
    ]) {
      app.setClock(instant);
      const staff = await clientOf(app, await actorOf(customer));
      expect((await sample({ ...another, staff })).statusCode).toBe(status);
    }
  });

  test('new addresses in the same seats do not make invitations endless, and a mailing is refused whole', async () => {
    const made = await makeTest(app, { seats: 3 });
    await limit(made.customer, { examineeMails: 8 });
    for (const status of [202, 202, 429]) {
      await readdress(made);
      expect((await invite(made)).statusCode).toBe(status);
    }
    expect(await recordsOf(made)).toHaveLength(6);
    expect((await quotasOf(made.customer)).examineeMails.used).toBe(6);
  });

  test('of two mailings at once that do not both fit, one goes', async () => {
    const first = await makeTest(app);
    const second = await makeTest(app, {}, first.customer);
    await limit(first.customer, { examineeMails: 5 });
    await Promise.all([readdress(first), readdress(second)]);
    expect(await statusesOf([invite(first), invite(second)])).toEqual([202, 429]);
  });

  test("a scheduled reminder waits for room, and holds up nobody else's", async () => {
    const tests = [await makeTest(app), await makeTest(app)];
    const settings = { language: 'ja', sendsCompletion: false, reminderDays: [3], reminderHour: 10 };
    for (const made of tests) {
      await readdress(made);
      await invite(made);
      await made.staff.call(calls.saveMailingSettings, { params: made, body: settings });
      const delivered = async () => (await made.staff.call(calls.getMailing, { params: made })).counts.outbox;
      await expect.poll(delivered, { timeout: 60_000 }).toBe(3);
    }
    await limit(tests[0].customer, { examineeMails: 2 });
    const sweep = async () => {
      await sendDueReminders(app.services);
      return Promise.all(tests.map(async (made) => (await recordsOf(made)).length));
    };

    app.setClock('2027-03-07T10:00:00+09:00');
    expect(await sweep()).toEqual([3, 6]);
    await app.sql.deleteFrom('quotaLimits').where('customerId', '=', tests[0].customer.id).execute();
    expect(await sweep()).toEqual([6, 6]);
  });

  test('a partner gains nothing by deleting a customer and making another', async () => {
    const partner = await makePartner(app);
    await app.sql.updateTable('partners').set({ allowsTestRequests: true }).execute();
    await limitPartner(partner, { noticeMails: 1 });
    for (const status of [201, 429]) {
      const customer = await makeCustomer(app, partner);
      const client = await clientOf(app, await actorOf(customer));
      const response = await client.send(calls.applyForTest, { params: customer, body: testBody() });
      expect(response.statusCode).toBe(status);
      await partner.client.call(calls.deleteCustomer, { params: customer });
    }
  });

  test('a remaining-seats notice past the quota waits for room, and the examinee starts all the same', async () => {
    const customer = await makeCustomer(app);
    await limit(customer, { noticeMails: 1 });
    for (let round = 0; round < 2; round++) {
      const made = await makeTest(app, { remainingNoticeCount: 2 }, customer);
      await answerPart(await makeExaminee(app, made));
      await sendHeldNotices(app.services);
      expect(await mailCount(customer)).toBe(1);
    }
    await limit(customer, { noticeMails: 9 });
    await Promise.all([1, 2].map(() => sendHeldNotices(app.services)));
    expect(await mailCount(customer)).toBe(2);
  });

  test('password resets count once a day for each address', async () => {
    const customer = await makeCustomer(app);
    await limit(customer, { noticeMails: 2 });
    const counts = [];
    for (const name of ['a', 'a', 'a', 'b', 'c', 'a'])
      counts.push(await resetTo(customer, `${name}@example.com`));
    expect(counts).toEqual([1, 2, 3, 4, 4, 5]);
  });

  test("applications take no room from the company's resets, nor from its sibling's", async () => {
    const busy = await makeCustomer(app);
    const sibling = await makeCustomer(app, busy.partner);
    await app.sql.updateTable('partners').set({ allowsTestRequests: true }).execute();
    await limitPartner(busy.partner, { noticeMails: 2 });
    const client = await clientOf(app, await actorOf(busy));
    const apply = () => client.send(calls.applyForTest, { params: busy, body: testBody() });
    expect(await statusesOf([apply(), apply(), apply()])).toEqual([201, 201, 429]);

    for (const customer of [busy, sibling]) {
      const before = await mailCount(customer);
      expect(await resetTo(customer, newAddress())).toBe(before + 1);
    }
  });

  test('counts are swept away when their day has ended', async () => {
    const made = await makeTest(app);
    await sample(made);
    const leftAt = async (instant) => {
      app.setClock(instant);
      await sweepQuotaCounts(app.services);
      return rowsOf('dailyCounts', made.customer);
    };
    expect(await leftAt('2027-03-01T23:59:59+09:00')).toHaveLength(1);
    expect(await leftAt('2027-03-02T00:00:00+09:00')).toEqual([]);
  });
});

test('reissues and replacing rosters share a daily limit, and a refused one changes nothing', async () => {
  const made = await makeTest(app, { seats: 3 });
  const expiresAt = new Date('2027-03-02T00:00:00+09:00');
  const earlier = { ...ownerOf(made.customer), kind: 'withdrawals', amount: 29_996, expiresAt };
  await app.sql.insertInto('dailyCounts').values(earlier).execute();
  const reissue = (to, staff = made.staff) =>
    staff.send(calls.reissueIds, { params: made, body: { from: 1, to } });
  const importName = (name) =>
    made.staff.send(calls.importRoster, {
      params: made,
      file: new File([`番号,氏名\n1,${name}`], '名簿.csv'),
    });
  const journal = () => app.sql.selectFrom('journalEntries').select('id').orderBy('position').execute();

  expect(await statusesOf([reissue(3), reissue(3)])).toEqual([200, 429]);
  for (const name of ['鮎川 一', '鱒田 二']) expect((await importName(name)).statusCode).toBeLessThan(300);
  const before = await journal();
  for (const refusal of [await reissue(1), await importName('鯖江 三')])
    expect(refusal.json().detail).toMatch(/本日 30,000名／今回 1名／上限 30,000名.*2027\/03\/02 00:00 以降/);
  expect(await journal()).toEqual(before);

  app.setClock('2027-03-02T00:00:00+09:00');
  expect((await reissue(3, await app.signIn(made.customer.loginId))).statusCode).toBe(200);
});

describe('limits', () => {
  test('are changed one by one, logged by name, and put back with null', async () => {
    const customer = await makeCustomer(app);
    await limit(customer, { storage: 50 * gigabyte, sampleMails: 300 });
    await limit(customer, { sampleMails: null, noticeMails: null });

    expect(await quotasOf(customer)).toMatchObject({
      storage: { used: 0, limit: 50 * gigabyte, defaultLimit: 20 * gigabyte },
      sampleMails: { limit: 100 },
    });
    const events = await app.sql
      .selectFrom('auditEvents')
      .select('fields')
      .where('event', '=', 'quotas.changed')
      .where('customerId', '=', customer.id)
      .orderBy('position')
      .execute();
    expect(events).toEqual([{ fields: ['storage', 'sampleMails'] }, { fields: ['sampleMails'] }]);
  });

  test("a customer's cannot be raised past its partner's", async () => {
    const customer = await makeCustomer(app);
    const body = { storage: 300 * gigabyte };
    const refusal = await app.admin.send(calls.setCustomerQuotas, { params: customer, body });
    expect(refusal.json().errors).toEqual([{ field: 'storage', message: expect.stringContaining('200GB') }]);
    await limitPartner(customer.partner, body);
    await limit(customer, body);
  });

  test("the admin's list puts the fullest first, with the figures that each company sees", async () => {
    const partner = await makePartner(app, { name: '架空の一覧販売' });
    const idle = await makeCustomer(app, partner);
    const busy = await makeCustomer(app, partner);
    await pretendStored(busy, 5 * gigabyte);
    await pretendStored(idle, 9 * gigabyte, app.services.now());
    await limit(idle, { sampleMails: 7 });

    const { items } = await app.admin.call(calls.listQuotas, { query: { search: '一覧販売' } });
    expect(items.map(({ id, quotas }) => [id, quotas])).toEqual([
      [busy.id, await quotasOf(busy)],
      [partner.id, await partner.client.call(calls.getPartnerQuotas, { params: partner })],
      [idle.id, await quotasOf(idle)],
    ]);
    expect(items.map(({ quotas }) => quotas.storage.used / gigabyte)).toEqual([5, 5, 0]);
  });

  test('the database lets no tenant change one, take back what it used, or read a stranger', async () => {
    const customer = await makeCustomer(app);
    const stranger = await makeCustomer(app);
    const { partnerId, customerId } = ownerOf(customer);
    await limit(customer, { sampleMails: 1 });
    await pretendStored(stranger, gigabyte);
    const partnerActor = await makeActor(app, {
      role: 'partner',
      duty: 'owner',
      partnerId,
      customerId: null,
    });

    for (const actor of [partnerActor, await actorOf(customer)]) {
      const run = async (query) => (await app.services.db.as(actor, (tx) => query.execute(tx))).rows;
      const raise = sql`insert into quota_limits values (${partnerId}, ${customerId}, 'storage', 1)`;
      await expect(run(raise)).rejects.toThrow('row-level security');
      expect(await run(sql`update quota_limits set amount = 999 returning kind`)).toEqual([]);
      expect(await run(sql`delete from quota_limits returning kind`)).toEqual([]);
      await expect(run(sql`delete from daily_counts`)).rejects.toThrow('permission denied');
      const peek = sql`select partner_quota_use(${stranger.partner.id}, 'storage', now()) as used`;
      expect(await run(peek)).toEqual([{ used: 0 }]);
    }
  });
});
