import { describe, expect, test } from 'vitest';
import { calls } from '../contract/calls.ts';
import { insertAssignment } from './features/accounts/viewer-queries.ts';
import { updateSeat } from './features/examinees/queries.ts';
import { billingOn } from './features/invoices/billing.test-support.ts';
import { clientOf, enableSecondFactor, makeActor, makeColleague } from './test-support/accounts.ts';
import {
  finishPart,
  makeCustomer,
  makeExaminee,
  makePartner,
  makeTest,
  testBody,
} from './test-support/factories.ts';
import { startTestApp } from './test-support/test-app.ts';

const app = await startTestApp();
const billing = billingOn(app);
await billing.setIssuer();

// The names are in neither the order of their making nor that of their code points.
const partners = [];
for (const [index, name] of ['イロハ', 'うめ', 'あおば'].entries()) {
  const made = await makePartner(app, { name, contactName: name, allowsTestRequests: true });
  await billing.setPrices(made, { PFS: [90, 1000, 200][index], MINI: 1 });
  partners.push(made);
}
const [partner] = partners;
const tests = [];
for (const [index, name] of ['イ社', 'う社', 'あ社'].entries()) {
  app.setClock(`2027-03-01T1${index}:00:00+09:00`);
  const customer = await makeCustomer(app, partner, { name });
  const client = await app.signIn(customer.loginId);
  const made = await makeTest(app, { name }, customer);
  const profile = { familyName: name, familyKana: name[0] };
  const examinee = await makeExaminee(app, made, { profile });
  await finishPart(examinee);
  if (index === 1) await finishPart(await makeExaminee(app, made, { seat: 1, profile }));
  await app.admin.send(calls.downloadReport, { params: examinee });
  tests.push(made);

  const startsAt = `2027-02-0${3 - index}T00:00:00+09:00`;
  const seats = [9, 100, 20][index];
  await client.call(calls.applyForTest, { params: customer, body: testBody({ name, seats, startsAt }) });
  await app.admin.call(calls.createNews, {
    body: { title: name, body: '本文', audience: 'everyone', startsAt: index ? startsAt : null },
  });
  const colleague = await makeColleague(app, partner, { name, duty: ['setup', 'viewer', 'owner'][index] });
  if (index === 1) await enableSecondFactor(app, colleague.client);
  await app.anyone.call(calls.requestPasswordReset, { body: { loginId: colleague.loginId } });

  await billing.purchase(partner, seats);
  await billing.issue(partner);
}

const collator = new Intl.Collator('ja');
const compare = (a, b) => (typeof a === 'string' ? collator.compare(a, b) : a - b);

/** Checks both directions, page by page: values in order, blanks last, and no row lost or repeated. */
async function expectSorted(call, query, valueIn) {
  const read = (more) => app.admin.call(call, { params: partner, query: { ...query, ...more } });
  const { total } = await read({});

  for (const order of ['asc', 'desc']) {
    const pageSize = Math.ceil(total / 2);
    const first = await read({ order, pageSize });
    const second = await read({ order, pageSize, page: 2 });
    const rows = [...first.items, ...second.items];
    expect(new Set(rows.map(({ id }) => id)).size).toBe(total);

    const values = rows.map(valueIn);
    const given = values.filter((value) => value !== null).sort(compare);
    if (order === 'desc') given.reverse();
    expect(new Set(given).size).toBeGreaterThan(1);
    expect(values).toEqual([...given, ...values.filter((value) => value === null)]);
  }
}

const lists = {
  listCompanies: ['partnerName'],
  listExecutionCounts: ['testName', 'customerName', 'finishedInPeriod', 'finishedToDate'],
  listMonthInvoices: ['partnerName', 'number', 'billedCount', 'total', 'usedCount'],
  listPartnerInvoices: ['total'],
  listPrices: ['name'],
  listPartnerAccounts: ['loginId', 'hasSecondFactor'],
  listStaffSignIns: ['lastSeenAt', 'loginId'],
  listExamineeSignIns: ['loginId', 'name', 'testName', 'customerName'],
  searchExaminees: ['testedAt', 'loginId', 'name', 'testName', 'customerName'],
  listNews: ['title', 'startsAt'],
  listPartnerApplications: ['name', 'customerName', 'startsAt', 'seats', 'createdAt'],
};

describe.each(Object.entries(lists))('%s', (name, keys) => {
  const query = name === 'listMonthInvoices' ? { month: '2027-03' } : {};

  test.each(keys)('sorts by %s', (sort) => expectSorted(calls[name], { ...query, sort }, (row) => row[sort]));

  test('keeps all its rows under every key that it offers, and refuses any other', async () => {
    const request = (sort) => ({ params: partner, query: { ...query, sort } });
    const { total } = await app.admin.call(calls[name], request(undefined));
    for (const sort of calls[name].query.shape.sort.unwrap().options) {
      expect((await app.admin.call(calls[name], request(sort))).items, sort).toHaveLength(total);
    }
    expect((await app.admin.send(calls[name], request('password'))).statusCode).toBe(422);
  });
});

test('the quotas sort by name and by what is used', async () => {
  await expectSorted(calls.listQuotas, { sort: 'name' }, (row) => row.name);
  await expectSorted(calls.listQuotas, { sort: 'noticeMails' }, (row) => row.quotas.noticeMails.used);
});

test.each([
  ['listTestLog', 'at'],
  ['listPdfLog', 'at'],
  ['listLedger', 'createdAt'],
  ['listMails', 'createdAt'],
])('%s sorts by time', (name, key) => expectSorted(calls[name], {}, (row) => row[key]));

test('the security log sorts by time', async () => {
  const { upTo } = await app.admin.call(calls.listAuditEvents, { query: {} });
  await expectSorted(calls.listAuditEvents, { upTo }, (row) => row.at);
});

test('the order of a search tells a viewer nothing about IDs that are hidden from them', async () => {
  const [{ id: testId, seats, customer }] = tests;
  const company = { partnerId: partner.id, customerId: customer.id };
  const viewer = await makeActor(app, { role: 'customer', duty: 'viewer', ...company });
  await insertAssignment(app.sql, { ...company, testId, accountId: viewer.accountId });
  await updateSeat(app.sql, seats[1].id, { loginId: 'zzzz' });
  await updateSeat(app.sql, seats[2].id, { loginId: '0000' });

  const client = await clientOf(app, viewer);
  for (const order of ['asc', 'desc']) {
    const { items } = await client.call(calls.searchExaminees, { query: { sort: 'loginId', order } });
    expect(items.map(({ id }) => id)).toEqual(seats.map(({ id }) => id));
  }
});
