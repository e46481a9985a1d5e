import { beforeEach, expect, test, vi } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { readPages } from '../../../documents/pdf/read-pdf.test-support.ts';
import { messageStarters } from '../../../domain/invitations/message-starters.ts';
import { finishPart, makeExaminee, makeTest, newLoginId } from '../../test-support/factories.ts';
import { holdJobs } from '../../test-support/held-jobs.ts';
import { startMailbox } from '../../test-support/mailbox.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { dispatchMails } from './dispatch.ts';

const mailbox = await startMailbox();
const app = await startTestApp({ ...mailbox.variables, BASE_URL: 'https://exam.example.com' });
const text = { subject: '{{企業名}}より面接のご案内', body: '{{氏名}} 様\n3月10日にお越しください。' };

beforeEach(() =>
  app.sql
    .updateTable('mailPace')
    .set({ lastTurn: new Date(0) })
    .execute(),
);

const setSeat = ({ id }, changes) => app.sql.updateTable('seats').set(changes).where('id', '=', id).execute();
const bodyFor = (seats, changes) => ({ ...text, examineeIds: seats.map(({ id }) => id), ...changes });
const send = (made, seats = made.seats, changes = {}) =>
  made.staff.send(calls.sendMessage, { params: made, body: bodyFor(seats, changes) });
const count = (made) =>
  made.staff.call(calls.countMessageRecipients, { params: made, body: bodyFor(made.seats) });
const messagesOf = async (made) => (await made.staff.call(calls.listMessages, { params: made })).items;
const received = ({ seats }) => seats.map(({ email }) => mailbox.mailsTo(email).length);
const settled = (made) =>
  vi.waitUntil(async () => (await messagesOf(made)).every(({ counts }) => counts.queued === 0), {
    timeout: 90_000,
    interval: 200,
  });

async function makePeople(fields = {}) {
  const made = await makeTest(app, { seats: 3, ...fields });
  for (const seat of made.seats) {
    seat.email = `${newLoginId()}@example.com`;
    await setSeat(seat, { name: `架空 ${seat.number}郎`, email: seat.email });
  }
  return made;
}

test('a message reaches the chosen people, finished or not, after the test has closed', async () => {
  const [made, other] = [await makePeople(), await makePeople()];
  await finishPart(await makeExaminee(app, made));
  await setSeat(made.seats[0], { verdict: 1 });
  await setSeat(made.seats[2], { email: null });
  await made.staff.call(calls.closeOutTest, { params: made });

  expect(await count(made)).toEqual({
    total: 2,
    noAddress: 1,
    unaddressed: [{ id: made.seats[2].id, number: 3, name: '架空 3郎' }],
    alreadySent: 0,
    undelivered: 0,
    verdicts: { passed: 1, failed: 0, undecided: 1 },
  });
  expect((await send(made, [...made.seats, other.seats[0]])).json()).toEqual({ total: 2, sendsMail: true });
  await settled(made);

  expect([received(made), received(other)]).toEqual([
    [1, 1, 0],
    [0, 0, 0],
  ]);
  const mail = await mailbox.mailTo(made.seats[1].email);
  expect(mail.subject).toBe('架空商事より面接のご案内');
  expect(mail.text).toContain('架空 2郎 様\n3月10日');
  expect(await messagesOf(made)).toMatchObject([{ ...text, counts: { sent: 2 } }]);
  // A message is no invitation.
  expect((await made.staff.call(calls.getMailing, { params: made })).counts.uninvited).toBe(2);
});

test('nobody gets a text twice, from a repeat, a race or a wider choice, until their address changes', async () => {
  const made = await makePeople();
  const firstTwo = made.seats.slice(0, 2);
  const replies = await Promise.all([send(made, firstTwo), send(made, firstTwo)]);
  expect(replies.map((reply) => reply.json().total).sort()).toEqual([0, 2]);
  await settled(made);
  await setSeat(made.seats[0], { linkToken: null });
  expect(await count(made)).toMatchObject({ total: 1, alreadySent: 2 });
  await send(made);
  await settled(made);
  expect(received(made)).toEqual([1, 1, 1]);

  const email = `${newLoginId()}@example.com`;
  await setSeat(made.seats[0], { email });
  expect((await send(made)).json().total).toBe(1);
  await mailbox.mailTo(email);
});

test('a refused address is shown, and tried again only on request', async () => {
  const made = await makePeople({ seats: 1 });
  mailbox.refuse(made.seats[0].email, 550);
  await send(made);
  await settled(made);

  const [params] = await messagesOf(made);
  const { items } = await made.staff.call(calls.listMessageDeliveries, {
    params,
    query: { state: 'refused' },
  });
  expect(items).toMatchObject([{ name: '架空 1郎', email: made.seats[0].email }]);
  expect(await count(made)).toMatchObject({ total: 0, undelivered: 1 });
  await send(made, made.seats, { includesUndelivered: true });
  await settled(made);
  expect(await messagesOf(made)).toMatchObject([{ counts: { sent: 1, refused: 0 } }]);
});

test('messages and their recipients are sorted as asked', async () => {
  const made = await makePeople();
  for (const subject of ['い', 'あ', 'ウ']) await send(made, made.seats, { subject });
  await settled(made);
  const query = { sort: 'subject' };
  const { items } = await made.staff.call(calls.listMessages, { params: made, query });
  expect(items.map(({ subject }) => subject)).toEqual(['あ', 'い', 'ウ']);

  await setSeat(made.seats[1], { name: null });
  const recipients = await made.staff.call(calls.listMessageDeliveries, {
    params: items[0],
    query: { sort: 'name', order: 'desc' },
  });
  expect(recipients.items.map(({ number }) => number)).toEqual([3, 1, 2]);
});

test('a stopped message goes no further, whether its mails were written or not', async () => {
  const made = await makePeople();
  const held = holdJobs(app);
  await send(made, made.seats.slice(0, 2));
  await dispatchMails(app.services, { testId: made.id });
  await send(made);
  const [params] = await messagesOf(made);
  expect(await made.staff.call(calls.stopMessage, { params })).toEqual({ total: 3 });

  await held.release();
  const written = app.sql.selectFrom('mails').select('state').where('customerId', '=', made.customer.id);
  await expect
    .poll(() => written.execute(), { timeout: 60_000 })
    .toEqual(Array(2).fill({ state: 'withdrawn' }));
  expect(received(made)).toEqual([0, 0, 0]);
  expect((await count(made)).total).toBe(3);
});

test('a seat that passed to another person is refused, and its waiting message is not theirs', async () => {
  const made = await makePeople({ seats: 1 });
  const { asOf } = await made.staff.call(calls.listExaminees, { params: made });
  holdJobs(app);
  await send(made);
  await setSeat(made.seats[0], { heldSince: new Date(app.services.now().getTime() + 1000) });

  expect((await send(made, made.seats, { asOf })).json().code).toBe('examinee_replaced');
  const [params] = await messagesOf(made);
  expect((await made.staff.call(calls.listMessageDeliveries, { params })).items).toEqual([]);
  const mails = app.sql.selectFrom('seatMails').select('state').where('testId', '=', made.id);
  expect(await mails.execute()).toEqual([{ state: 'withdrawn' }]);
});

test('a link, an unfilled blank, a hidden test or a full quota refuses the whole message', async () => {
  const made = await makePeople();
  for (const [body, reason] of [
    ['{{URL}}', '差し込めません'],
    [messageStarters[0].body, '【要入力：日時'],
  ])
    expect((await send(made, made.seats, { body })).json().errors[0].message).toContain(reason);

  await app.admin.call(calls.setCustomerQuotas, { params: made.customer, body: { examineeMails: 2 } });
  expect((await send(made)).json().code).toBe('mail_quota_exceeded');
  await made.staff.call(calls.setTestVisibility, { params: made, body: { isVisible: false } });
  expect((await send(made, [made.seats[0]])).json().code).toBe('mailing_hidden');
  expect(await messagesOf(made)).toEqual([]);
});

test("a message is in its person's data, and its text is erased with its last recipient", async () => {
  const made = await makePeople({ seats: 2 });
  await send(made);
  await settled(made);
  const { rawPayload } = await made.staff.send(calls.exportPersonalData, { params: made.seats[0] });
  expect((await readPages(rawPayload)).map((page) => page.text).join('')).toMatch(
    /面接のご案内.*3月10日にお越し/,
  );

  const erase = (seat) =>
    made.staff.call(calls.eraseExaminee, {
      params: seat,
      body: { name: `架空 ${seat.number}郎`, reason: '依頼' },
    });
  await erase(made.seats[0]);
  expect(await messagesOf(made)).toMatchObject([{ counts: { sent: 1 } }]);
  await erase(made.seats[1]);
  expect(await messagesOf(made)).toEqual([]);
});

test("a test's deliveries sort by any column, and by number among equals", async () => {
  const made = await makePeople();
  await setSeat(made.seats[1], { email: null });
  const numbers = async (query) =>
    (await made.staff.call(calls.listDeliveries, { params: made, query })).items.map(({ number }) => number);

  expect(await numbers({ sort: 'state' })).toEqual([2, 1, 3]);
  expect(await numbers({ sort: 'name', order: 'desc' })).toEqual([3, 2, 1]);
  expect((await numbers({ sort: 'email', order: 'desc' })).at(-1)).toBe(2);
  for (const sort of ['sentAt', 'status']) expect(await numbers({ sort })).toEqual([1, 2, 3]);
});

test("a recruiter is told why their company's mail is waiting, and no other company is", async () => {
  const [made, other] = [await makePeople({ seats: 1 }), await makePeople({ seats: 1 })];
  const delayOf = async (test) => (await test.staff.call(calls.getMailing, { params: test })).delay;
  mailbox.refuse(made.seats[0].email, '550 5.4.5 Daily sending quota exceeded');
  await send(made);

  await expect
    .poll(() => delayOf(made), { timeout: 60_000 })
    .toEqual({ failure: 'quota', retryAt: '2027-03-01T10:00:15.000+09:00' });
  expect(await delayOf(other)).toBeNull();
});
