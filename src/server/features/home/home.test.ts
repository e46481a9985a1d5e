import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { clientOf, makeActor } from '../../test-support/accounts.ts';
import {
  answerPart,
  finishPart,
  makeCustomer,
  makeExaminee,
  makePartner,
  makeTest,
  testBody,
} from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { timeOutOverdue } from '../sittings/time-outs.ts';

// Today is 2027-03-01.
const app = await startTestApp();

async function alertsOf(client, kind?) {
  const { topics } = await client.call(calls.getHome);
  return topics.flatMap(({ matters }) => matters).filter((matter) => !kind || matter.kind === kind);
}

async function staffOf(customer, duty = 'owner') {
  const company = { partnerId: customer.partner.id, customerId: customer.id };
  const actor = await makeActor(app, { role: 'customer', duty, ...company });
  return { ...actor, home: async (kind?) => alertsOf(await clientOf(app, actor), kind) };
}

const endingOn = (day, fields = {}) => ({ name: day, endsAt: `2027-${day}T23:59:00+09:00`, ...fields });
const names = (matters) => matters.map(({ testName }) => testName);

test('tests that close or open within a week show, to each duty as far as it may act', async () => {
  const customer = await makeCustomer(app);
  const today = await makeTest(app, endingOn('03-01', { seats: 11 }), customer);
  await finishPart(await makeExaminee(app, today));
  for (const day of ['02-28', '03-08', '03-09']) await makeTest(app, endingOn(day), customer);
  await makeTest(app, endingOn('03-06', { startsAt: '2027-03-02T09:00:00+09:00' }), customer);
  const closedOut = await makeTest(app, endingOn('03-04'), customer);
  await closedOut.staff.call(calls.closeOutTest, { params: closedOut });
  await finishPart(await makeExaminee(app, await makeTest(app, endingOn('03-05', { seats: 1 }), customer)));
  const sibling = await makeCustomer(app, customer.partner);
  await makeTest(app, endingOn('03-02'), sibling);

  expect(await (await staffOf(customer, 'setup')).home()).toMatchObject([
    { kind: 'closing', testName: '03-01', count: 10 },
    { kind: 'closing', testName: '03-08', count: 3 },
    { kind: 'opening', testName: '03-06' },
  ]);
  expect(names(await (await staffOf(customer)).home('undecided'))).toEqual(['03-01', '03-05']);
  expect(names(await alertsOf(customer.partner.client))).toEqual(['03-01']);

  const { home, accountId, partnerId, customerId } = await staffOf(customer, 'viewer');
  expect(await home()).toEqual([]);
  await app.sql
    .insertInto('testViewers')
    .values({ accountId, partnerId, customerId, testId: today.id })
    .execute();
  expect(await home()).toMatchObject([{ kind: 'assigned', testId: today.id, count: 1, seats: 11 }]);
});

test('a topic names five matters, and says that there are more', async () => {
  const customer = await makeCustomer(app);
  for (let day = 1; day <= 6; day++) await makeTest(app, endingOn(`03-0${day}`), customer);
  const { topics } = await (await app.signIn(customer.loginId)).call(calls.getHome);
  expect(topics).toMatchObject([{ kind: 'closing', hasMore: true }]);
  expect(names(topics[0].matters)).toEqual(['03-01', '03-02', '03-03', '03-04', '03-05']);
});

test('time-outs and the undecided are those whom the list then shows, until they have a verdict', async () => {
  const made = await makeTest(app, { parts: [{ code: 'PFS', timeLimitMinutes: 5 }] });
  await finishPart(await makeExaminee(app, made));
  const late = await makeExaminee(app, made, { seat: 1 });
  await answerPart(late);
  app.setClock('2027-03-01T10:10:00+09:00');
  await timeOutOverdue(app.services, { testId: made.id });
  const owner = await staffOf(made.customer);

  expect(await owner.home()).toMatchObject([
    { kind: 'timedOut', count: 1 },
    { kind: 'undecided', count: 2 },
  ]);
  const listed = await made.staff.call(calls.listExaminees, { params: made, query: { status: 'timedOut' } });
  expect(listed.items.map(({ id }) => id)).toEqual([late.id]);

  await made.staff.call(calls.changeExaminees, {
    params: made,
    body: { examineeIds: [late.id], verdict: 2 },
  });
  expect(await owner.home()).toMatchObject([{ kind: 'undecided', count: 1 }]);
  app.setClock('2027-04-10T00:00:00+09:00');
  expect(await owner.home()).toEqual([]);
});

test("only a person's latest mail counts as undelivered", async () => {
  const made = await makeTest(app);
  const about = { partnerId: made.customer.partner.id, customerId: made.customer.id, testId: made.id };
  const histories = [['refused', 'sent'], ['sent', 'refused', 'withdrawn'], ['failed']];
  const mails = histories.flatMap((states, seat) =>
    states.map((state, round) => ({ ...about, seatId: made.seats[seat].id, round, state })),
  );
  await app.sql
    .insertInto('seatMails')
    .values(mails.map((mail) => ({ ...mail, kind: 'invitation', createdAt: new Date(0) })))
    .execute();
  expect(await (await staffOf(made.customer)).home()).toMatchObject([{ refusedCount: 1, failedCount: 1 }]);
});

test('a retention notice shows until the period is turned off', async () => {
  const made = await makeTest(app);
  await finishPart(await makeExaminee(app, made));
  const owner = await staffOf(made.customer);
  app.setClock('2027-05-01T10:00:00+09:00');
  const keep = async (months) =>
    (await clientOf(app, owner)).call(calls.setRetention, { params: made.customer, body: { months } });

  await keep(1);
  expect(await owner.home()).toMatchObject([{ kind: 'erasure', count: 1, eraseOn: '2027-05-31' }]);
  await keep(null);
  expect(await owner.home()).toEqual([]);
});

test('an application waits for the partner, and its refusal and a file for the customer', async () => {
  const partner = await makePartner(app, { allowsTestRequests: true });
  const customer = await makeCustomer(app, partner);
  const client = await app.signIn(customer.loginId);
  const application = await client.call(calls.applyForTest, { params: customer, body: testBody() });
  expect(await alertsOf(partner.client)).toMatchObject([{ kind: 'applications', count: 1 }]);

  await partner.client.call(calls.declineApplication, { params: application, body: { reply: '人数' } });
  const file = new File(['案内'], 'guide.txt');
  const sent = await partner.client.call(calls.attachToCustomer, { params: customer, file });
  expect(await alertsOf(partner.client)).toEqual([]);
  expect(await alertsOf(client)).toMatchObject([{ kind: 'declined' }, { kind: 'unopenedFiles', count: 1 }]);
  await client.send(calls.downloadAttachment, { params: sent });
  expect(await alertsOf(client, 'unopenedFiles')).toEqual([]);
});

test('the admin sees failures, locks, low stock, unbilled months and unset settings, each while it matters', async () => {
  const partner = await makePartner(app, { licences: { PFS: 20, MINI: 20 } });
  const made = await makeTest(app, { seats: 19 }, await makeCustomer(app, partner));
  const guess = (loginId) => app.anyone.send(calls.signIn, { body: { loginId, password: 'wrong' } });
  for (let count = 0; count < 10; count++) await guess(partner.loginId);
  await guess(made.customer.loginId);

  const now = app.services.now();
  const mail = {
    id: randomUUID(),
    recipient: 'a@example.com',
    subject: '件名',
    createdAt: now,
    expiresAt: now,
  };
  await app.sql
    .insertInto('mails')
    .values({ ...mail, state: 'failed' })
    .execute();
  const admin = await makeActor(app, { role: 'admin', duty: 'owner', partnerId: null, customerId: null });
  const batch = {
    partnerId: partner.id,
    customerId: made.customer.id,
    testId: made.id,
    accountId: admin.accountId,
  };
  await app.sql
    .insertInto('reportBatches')
    .values({
      ...batch,
      format: 'pdf',
      seatIds: [],
      total: 0,
      state: 'failed',
      failure: 'error',
      createdAt: now,
      updatedAt: now,
    })
    .execute();

  const lowStock = { kind: 'lowStock', partnerId: partner.id, code: 'PFS', count: 1 };
  const unset = ['address', 'mailServer', 'issuer'].map((setting) => ({ kind: 'unset', setting }));
  expect(await alertsOf(partner.client)).toMatchObject([lowStock]);
  expect(await alertsOf(app.admin)).toMatchObject([
    { kind: 'failedMail', count: 1 },
    { kind: 'failedBatches', count: 1 },
    { kind: 'lockedAccount', loginId: partner.loginId, until: '2027-03-01T10:05:00.000+09:00' },
    lowStock,
    ...unset,
  ]);
  for (const failure of ['cancelled', 'outdated'] as const) {
    await app.sql.updateTable('reportBatches').set({ failure }).execute();
    expect((await alertsOf(app.admin)).map(({ kind }) => kind)).not.toContain('failedBatches');
  }
  app.setClock('2027-07-01T00:00:00+09:00');
  expect(await alertsOf(await clientOf(app, admin))).toEqual([
    { kind: 'unbilled', month: '2027-03' },
    ...unset,
  ]);
});
