import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { makeActor, makeColleague } from '../../test-support/accounts.ts';
import {
  finishPart,
  makeCustomer,
  makeExaminee,
  makePartner,
  makeTest,
} from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { indexWaitingSeats } from '../housekeeping/operations.ts';

const app = await startTestApp();
const partner = await makePartner(app, { name: 'アオバ販売' });
const customer = await makeCustomer(app, partner, { name: 'ミホン商事', contactName: '見本 一郎' });
// Still 02/28 in UTC.
app.setClock('2027-03-01T00:00:00+09:00');
const spring = await makeTest(app, { name: '春の採用' }, customer);
const examinee = await makeExaminee(app, spring);
await finishPart(examinee);
await partner.client.send(calls.downloadReport, { params: examinee });
const other = await makeTest(app);

const totalOf = async (call, query) => (await app.admin.call(call, { query })).total;

describe('the test log', () => {
  test('lists what tests reserved and returned, newest first, and no purchase or use', async () => {
    const ids = { partnerId: partner.id, customerId: customer.id, testId: spring.id };
    const entry = { code: 'PFS', kind: 'reserve', quantity: -1, reason: 'seatsRemoved' };
    await app.sql
      .insertInto('licenceEntries')
      .values({ ...ids, ...entry, createdAt: new Date('2027-04-02') })
      .execute();

    const { items } = await app.admin.call(calls.listTestLog, { query: { company: 'ｱｵﾊﾞ' } });
    const names = {
      partnerName: 'アオバ販売',
      customerName: 'ミホン商事',
      testName: '春の採用',
      code: 'PFS',
    };
    expect(items).toMatchObject([
      { ...names, quantity: -1 },
      { ...names, quantity: 3, at: '2027-03-01T00:00:00.000+09:00' },
    ]);
  });

  test.each([
    [{ company: 'みほん', year: 2027, month: 3, day: 1 }, 1],
    [{ month: 3 }, 2],
    [{ day: 28 }, 0],
    [{ company: 'どこにもない' }, 0],
  ])('filters by %o', async (query, total) => expect(await totalOf(calls.listTestLog, query)).toBe(total));
});

describe('the PDF log', () => {
  test('names the examinee, the report and the address, and leaves out a refused download', async () => {
    const refused = await partner.client.send(calls.downloadReport, { params: spring.seats[1] });
    expect(refused.json().code).toBe('report_not_ready');
    expect((await app.admin.call(calls.listPdfLog)).items).toMatchObject([
      {
        testName: '春の採用',
        examineeLoginId: examinee.loginId,
        examineeCount: 1,
        reportNames: ['PFS プロフィール'],
        address: '127.0.0.1',
      },
    ]);
  });

  test.each([
    [{ from: '2027-03-01', to: '2027-03-01', company: 'あおば', test: '春' }, 1],
    [{ to: '2027-02-28' }, 0],
    [{ from: '2027-03-02' }, 0],
    [{ test: '秋' }, 0],
    [{ company: '架空' }, 0],
  ])('filters by %o', async (query, total) => expect(await totalOf(calls.listPdfLog, query)).toBe(total));
});

describe('the security log', () => {
  const read = (query = {}) => app.admin.call(calls.listAuditEvents, { query });
  const events = async (query) => (await read(query)).items.map(({ event }) => event);

  test('says who, what, when and from where', async () => {
    expect((await read({ kind: 'export', account: partner.loginId.toUpperCase() })).items).toMatchObject([
      {
        event: 'report.downloaded',
        at: '2027-03-01T00:00:00.000+09:00',
        accountLoginId: partner.loginId,
        accountCompanyName: 'アオバ販売',
        customerName: 'ミホン商事',
        examineeLoginId: examinee.loginId,
        address: '127.0.0.1',
      },
    ]);
    expect((await read({ kind: 'exam', company: 'みほん' })).items[0]).toMatchObject({
      event: 'sitting.finished',
      byExamineeLoginId: examinee.loginId,
      address: '127.0.0.1',
    });
  });

  test('finds failed sign-ins by the account that they aimed at', async () => {
    await app.anyone.send(calls.signIn, { body: { loginId: customer.loginId, password: 'Wr0ngWord' } });
    expect(await events({ account: customer.loginId, kind: 'signInFailure' })).toEqual([
      'account.signInFailed',
    ]);
  });

  test('still names a deleted customer and its staff, and finds them', async () => {
    const leaving = await makeCustomer(app, partner, { name: '解約物産', contactName: '解約 三郎' });
    await app.signIn(leaving.loginId);
    await partner.client.call(calls.deleteCustomer, { params: leaving });

    expect((await read({ company: '解約' })).items).toMatchObject([
      { event: 'customer.deleted', customerName: '解約物産' },
      { accountName: '解約 三郎', accountLoginId: leaving.loginId, accountCompanyName: '解約物産' },
      { event: 'customer.created', customerName: '解約物産' },
    ]);
    expect(await events({ account: '解約三郎' })).toEqual(['account.signedIn']);
  });

  test('logs its own reading, which does not shift the next page', async () => {
    const { items, upTo } = await read({ pageSize: 4 });
    expect((await read({ pageSize: 2, page: 2, upTo })).items).toEqual(items.slice(2));
    expect((await read()).items[0]).toMatchObject({ event: 'securityLog.viewed', accountLoginId: 'admin' });
  });

  test('answers "who has seen this examinee?" in one search', async () => {
    const exportRawData = (code) => app.admin.send(calls.downloadRawData, { params: { code } });
    const staff = await app.signIn(other.customer.partner.loginId);
    const seen = await makeExaminee(app, other);
    await exportRawData('PFS');
    app.setClock('2027-03-01T10:05:00+09:00');
    await finishPart(seen);

    app.setClock('2027-03-01T10:10:00+09:00');
    await staff.call(calls.getExaminee, { params: seen });
    await staff.call(calls.getExaminee, { params: other.seats[1] });
    await staff.call(calls.searchExaminees, { query: { name: '佐野' } });
    await staff.call(calls.getSlips, { params: other });
    await staff.send(calls.downloadResultsCsv, { params: other });
    await app.admin.send(calls.downloadResultsCsv, { params: spring });
    await exportRawData('PFS');
    await exportRawData('MINI');

    const exports = ['rawData.exported', 'results.exported'];
    expect(await events({ examineeLoginId: seen.loginId.toLowerCase(), kind: 'export' })).toEqual(exports);
    await indexWaitingSeats(app.services);
    expect(await events({ examineeLoginId: seen.loginId, kind: 'export' })).toEqual(exports);
    expect(await events({ examineeId: seen.id, kind: 'view' })).toEqual([
      'slips.viewed',
      'examinees.searched',
      'examinee.viewed',
      'examinees.listed',
    ]);
    expect(await events({ examineeId: other.seats[1].id, kind: 'export' })).toEqual(['results.exported']);
    expect((await read({ examineeId: seen.id })).examinee).toEqual({
      loginId: seen.loginId,
      name: '佐野 翼',
    });
  });

  test('counts a reading of the PDF log, which shows their ID, among the views of an examinee', async () => {
    await app.admin.call(calls.listPdfLog);
    expect(await events({ examineeId: examinee.id, kind: 'view' })).toContain('pdfLog.viewed');
  });

  test("keeps an examinee's events from everyone but an admin", async () => {
    const owner = await makeActor(app, {
      role: 'partner',
      duty: 'owner',
      partnerId: partner.id,
      customerId: null,
    });
    const { rows } = await app.services.db.as(owner, (tx) =>
      sql`select events_about(${examinee.id}, '')`.execute(tx),
    );
    expect(rows).toEqual([]);
  });
});

test('the company list has each partner before its customers, and searches names and contacts', async () => {
  const names = async (query) =>
    (await app.admin.call(calls.listCompanies, { query })).items.map(({ name }) => name);
  expect(await names({})).toEqual(['アオバ販売', 'ミホン商事', '架空パートナー', '架空商事']);
  expect(await names({ kind: 'customer', page: 2, pageSize: 1 })).toEqual(['架空商事']);
  expect(await names({ search: 'あおば' })).toEqual(['アオバ販売']);
  expect(await names({ search: '見本一郎' })).toEqual(['ミホン商事']);
});

describe('a renaming leaves earlier rows as they were', () => {
  const read = async (call, query) => (await app.admin.call(call, { query })).items;
  const editor = (get, update) => async (params, changes) =>
    app.admin.call(update, { params, body: { ...(await app.admin.call(get, { params })), ...changes } });
  const editPartner = editor(calls.getPartnerDetails, calls.updatePartner);
  const editCustomer = editor(calls.getCustomerDetails, calls.updateCustomer);

  test('when an account is handed over, even in the same instant', async () => {
    const made = await makeTest(app);
    const { client, ...account } = await makeColleague(app, made.customer.partner, { name: '前任 一子' });
    const view = () => client.call(calls.getExaminee, { params: made.seats[0] });
    const successor = { name: '後任 二子', loginId: 'kounin' };
    await view();
    await client.call(calls.updateAccount, {
      params: account,
      body: { ...account, ...successor, password: undefined, version: 1 },
    });
    await view();

    const earlier = { accountName: '前任 一子', accountLoginId: account.loginId };
    expect(await read(calls.listAuditEvents, { account: '後任' })).toMatchObject([
      { event: 'examinee.viewed', accountName: '後任 二子', accountLoginId: 'kounin' },
    ]);
    expect(await read(calls.listAuditEvents, { account: '前任' })).toMatchObject([
      { event: 'account.updated', ...earlier },
      { event: 'examinee.viewed', ...earlier },
      { event: 'account.signedIn', ...earlier },
      { event: 'account.created', targetAccountLoginId: account.loginId },
    ]);
  });

  test("in the ledger, an examinee's timeline and the list of bulk files", async () => {
    const seller = await makePartner(app, { contactName: '先代 社長' });
    const made = await makeTest(app, {}, await makeCustomer(app, seller, { name: '先代商店' }));
    const person = await makeExaminee(app, made);
    await made.staff.call(calls.setExtraTime, { params: person, body: { minutes: 5, reason: '配慮' } });
    await finishPart(person);
    const batch = await made.staff.call(calls.requestBatch, { params: made, body: { format: 'pdf' } });
    await editPartner(seller, { contactName: '二代目' });
    await editCustomer(made.customer, { name: '当代商店' });

    expect(await read(calls.listLedger, { search: '当代商店' })).toMatchObject([
      { accountName: '先代 社長', customerName: '先代商店' },
    ]);
    const { timeline } = await made.staff.call(calls.getAssistance, { params: person });
    expect(timeline.flatMap(({ by }) => by ?? [])).toEqual(['先代 社長']);
    expect((await made.staff.call(calls.getBatch, { params: batch })).requestedBy).toBe('先代 社長');
  });

  test('when companies are renamed, and either name finds all their rows', async () => {
    const seller = await makePartner(app, { name: '旧販売' });
    const buyer = await makeCustomer(app, seller, { name: '旧商事' });
    async function useOnce() {
      const person = await makeExaminee(app, await makeTest(app, {}, buyer));
      await finishPart(person);
      await seller.client.send(calls.downloadReport, { params: person });
    }
    await useOnce();
    await editPartner(seller, { name: '新販売' });
    await editCustomer(buyer, { name: '新商事' });
    await useOnce();

    const names = [
      { partnerName: '新販売', customerName: '新商事' },
      { partnerName: '旧販売', customerName: '旧商事' },
    ];
    expect(await read(calls.listTestLog, { company: '旧商事' })).toMatchObject(names);
    expect(await read(calls.listPdfLog, { company: '新販売' })).toMatchObject(names);
    expect(await read(calls.listAuditEvents, { company: '旧販売', kind: 'export' })).toMatchObject(
      names.map((each) => ({ ...each, accountCompanyName: each.partnerName })),
    );
  });
});
