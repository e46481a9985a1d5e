import { sql } from 'kysely';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import {
  answerPart,
  birthDate,
  finishPart,
  makeCustomer,
  makeExaminee,
  makePartner,
  makeTest,
  newLoginId,
  testBody,
} from '../../test-support/factories.ts';
import { startMailbox } from '../../test-support/mailbox.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { wakeSenders } from '../mail/delivery.ts';
import { sweepOverdueSittings } from '../sittings/time-outs.ts';
import { dispatchMails } from './dispatch.ts';
import { beginMailing } from './operations.ts';
import { sendDueReminders } from './reminders.ts';

const mailbox = await startMailbox();
const app = await startTestApp({ ...mailbox.variables, BASE_URL: 'https://exam.example.com' });
const partner = await makePartner(app, { licences: { PFS: 20_000, MINI: 100 } });
const customer = await makeCustomer(app, partner);
const staff = partner.client;
const withoutJobs = { ...app.services, jobs: { enqueue: async () => {} } };
const settings = { language: 'ja', sendsCompletion: false, reminderDays: [], reminderHour: 10 };

// The clock goes back between tests, and a turn given in the future would hold up all mail.
beforeEach(() =>
  app.sql
    .updateTable('mailPace')
    .set({ lastTurn: new Date(0) })
    .execute(),
);

const newAddress = () => `${newLoginId()}@example.com`;
const setSeat = ({ id }, changes) => app.sql.updateTable('seats').set(changes).where('id', '=', id).execute();
const setTest = ({ id }, changes) => app.sql.updateTable('tests').set(changes).where('id', '=', id).execute();
const mail = (made, body = {}) =>
  staff.call(calls.mailExaminees, { params: made, body: { kind: 'invitation', ...body } });
const configure = (made, changes) =>
  staff.call(calls.saveMailingSettings, { params: made, body: { ...settings, ...changes } });
const tokenIn = ({ text }) => /#t=(\w+)/.exec(text)[1];
const countsAt = ({ seats }) => seats.map(({ email }) => mailbox.mailsTo(email).length);
const recordsOf = ({ id }) =>
  app.sql.selectFrom('seatMails').selectAll().where('testId', '=', id).orderBy('round').execute();
const statesOf = async (made) =>
  (await staff.call(calls.listDeliveries, { params: made })).items.map(({ state }) => state);
const signIn = async (made, linkToken) =>
  (await app.anyone.send(calls.examSignIn, { body: { key: made.key, linkToken, birthDate } })).json().code ??
  'ok';

/** Waits until none of the test's mail is on its way. */
const settled = (made) =>
  vi.waitUntil(
    async () => (await recordsOf(made)).every(({ state }) => !['pending', 'queued'].includes(state)),
    {
      timeout: 90_000,
      interval: 200,
    },
  );

async function makePeople(fields = {}) {
  const made = await makeTest(app, fields, customer);
  for (const seat of made.seats) {
    Object.assign(seat, { email: newAddress() });
    await setSeat(seat, { name: `架空 ${seat.number}郎`, email: seat.email });
  }
  return made;
}

async function makeInvited(fields = {}) {
  const made = await makePeople(fields);
  await mail(made);
  await settled(made);
  return made;
}

async function edit(seat, changes) {
  const details = await staff.call(calls.getExamineeDetails, { params: seat });
  const body = { ...details, kana: '', birthDate, memo1: '', memo2: '', ...changes };
  await staff.call(calls.updateExaminee, { params: seat, body });
}

/** Queues the mails behind a hold. The returned function lifts the hold and waits for the attempts. */
async function queueByHand(made, kind) {
  const hold = {
    failures: 3,
    failure: 'busy',
    cause: '',
    failedAt: new Date(0),
    heldUntil: new Date('2100'),
  };
  await app.sql
    .insertInto('mailHolds')
    .values({ ...hold, tenantId: customer.id })
    .execute();
  await app.sql.transaction().execute((tx) => beginMailing(withoutJobs, tx, made.id, { kind }));
  await dispatchMails(withoutJobs, { testId: made.id });
  return async () => {
    await app.sql.deleteFrom('mailHolds').execute();
    await wakeSenders(app.services);
    const queued = app.sql.selectFrom('mails').select('id').where('state', '=', 'queued');
    await expect.poll(() => queued.execute(), { timeout: 90_000 }).toEqual([]);
  };
}

describe('an invitation', () => {
  test('reaches each person with an address once, however often it is asked for, and signs them in', async () => {
    const made = await makePeople();
    await setSeat(made.seats[2], { email: null });
    expect(await statesOf(made)).toEqual(['uninvited', 'uninvited', 'noAddress']);

    const replies = await Promise.all([mail(made), mail(made), mail(made)]);
    expect(replies.map(({ total }) => total).sort()).toEqual([0, 0, 2]);
    await settled(made);
    expect(await mail(made, { includesUndelivered: true })).toEqual({ total: 0, sendsMail: true });
    expect(countsAt(made)).toEqual([1, 1, 0]);

    const received = await mailbox.mailTo(made.seats[0].email);
    expect(received.subject).toBe('【架空商事】「新卒採用」受検のご案内');
    expect(received.text).toMatch(/^架空 1郎 様\n[^{]*2027\/02\/01 00:00 〜 2027\/03\/10 23:59[^{]*$/);
    // The code is revoked with the link. An ID would stay with a stranger at a mistyped address.
    expect(received.text.split('\n')).toContain(tokenIn(received));
    expect(received.text).not.toContain(made.seats[0].loginId);
    expect(await signIn(made, tokenIn(received))).toBe('ok');
    const { items } = await staff.call(calls.listExaminees, { params: made });
    expect(items.map(({ birthDate, delivery }) => [birthDate, delivery?.state])).toEqual([
      [birthDate, 'sent'],
      [null, 'sent'],
      [null, undefined],
    ]);
    const stored = app.sql.selectFrom('mails').select('seatId').where('recipient', '=', made.seats[0].email);
    expect(await stored.execute()).toEqual([{ seatId: made.seats[0].id }]);
  });

  test('goes to the chosen alone, in both languages if so set, and never to another test', async () => {
    const [made, other] = [await makePeople(), await makePeople()];
    await configure(made, { language: 'both' });
    expect(await mail(made, { examineeIds: [made.seats[1].id, other.seats[0].id] })).toMatchObject({
      total: 1,
    });
    const { text } = await mailbox.mailTo(made.seats[1].email);
    expect(text).toMatch(/架空 2郎 様.*Dear 架空 2郎,.*Closes: 10 March 2027 at 23:59 \(Japan time\)/s);
    expect(text).toMatch(/\?k=\w+&by=link#t=.*\?k=\w+&by=link&lang=en#t=/s);
    expect(await recordsOf(other)).toEqual([]);
  });

  test('to a refused address shows so, and goes again after a correction or on request', async () => {
    const made = await makePeople();
    for (const { email } of made.seats.slice(0, 2)) mailbox.refuse(email, 550);
    await mail(made);
    await settled(made);
    const refused = await staff.call(calls.listDeliveries, { params: made, query: { state: 'refused' } });
    expect(refused.items.map(({ email }) => email)).toEqual([made.seats[0].email, made.seats[1].email]);

    const corrected = newAddress();
    await edit(made.seats[0], { email: corrected });
    expect(await mail(made)).toMatchObject({ total: 1 });
    expect(await signIn(made, tokenIn(await mailbox.mailTo(corrected)))).toBe('ok');
    expect(await mail(made, { includesUndelivered: true })).toMatchObject({ total: 1 });
    await settled(made);
    expect(await statesOf(made)).toEqual(['sent', 'sent', 'sent']);
  });

  test("that reached a stranger's address stops working when the address is corrected", async () => {
    const made = await makeInvited({ seats: 1 });
    await edit(made.seats[0], { email: newAddress() });
    expect(await signIn(made, tokenIn(await mailbox.mailTo(made.seats[0].email)))).toBe('link_invalid');
    expect(await statesOf(made)).toEqual(['uninvited']);
  });

  test('in the queue is withdrawn when its person is replaced or its link revoked', async () => {
    const made = await makePeople();
    const deliver = await queueByHand(made, 'invitation');
    await edit(made.seats[0], { name: '別人 次郎', email: newAddress(), renameReason: 'otherPerson' });
    await staff.call(calls.reissueIds, { params: made, body: { from: 2, to: 2 } });
    await deliver();
    await deliver();
    expect(countsAt(made)).toEqual([0, 0, 1]);
    expect(await statesOf(made)).toEqual(['uninvited', 'uninvited', 'sent']);
  });

  test('is not sent again after a crash in mid-sending', async () => {
    const made = await makePeople({ seats: 1 });
    const deliver = await queueByHand(made, 'invitation');
    await app.sql
      .updateTable('mails')
      .set({ isSending: true })
      .where('seatId', '=', made.seats[0].id)
      .execute();
    await deliver();
    expect([countsAt(made), await statesOf(made)]).toEqual([[0], ['failed']]);
  });

  test('that stayed in the outbox is not repeated, and is due again once there is a mail server', async () => {
    const made = await makePeople({ seats: 1 });
    const offline = { ...withoutJobs, mailer: null };
    const begin = () =>
      app.sql.transaction().execute((tx) => beginMailing(offline, tx, made.id, { kind: 'invitation' }));
    await begin();
    await dispatchMails(offline, { testId: made.id });
    expect([await statesOf(made), await begin()]).toEqual([['outbox'], []]);
    expect(await mail(made)).toMatchObject({ total: 1 });
    await settled(made);
  });

  test('lets no name add a header, a line, a placeholder or markup', async () => {
    const made = await makePeople({ seats: 1 });
    const [{ email }] = made.seats;
    await setSeat(made.seats[0], { name: '<b>$&</b>{{URL}}\r\nBcc: other@example.com' });
    const template = {
      kind: 'invitation',
      language: 'ja',
      subject: '{{氏名}}',
      body: '{{氏名}}\n｛｛ＵＲＬ｝｝',
    };
    await staff.call(calls.saveMailTemplate, { params: made, body: template });
    await mail(made);

    const received = await mailbox.mailTo(email);
    const name = '<b>$&</b>{{URL}} Bcc: other@example.com';
    expect(received).toMatchObject({ recipients: [email], subject: name, html: false });
    expect(received.text.trim().split('\n')).toEqual([name, expect.stringMatching(/^https:.*#t=\w{32}$/)]);
  });

  test.each([
    [{ isVisible: false }, 'mailing_hidden'],
    [{ endsAt: new Date('2027-02-02') }, 'mailing_closed'],
  ])('is refused for a test with %j', async (changes, code) => {
    const made = await makePeople({ seats: 1 });
    await setTest(made, changes);
    const response = await staff.send(calls.mailExaminees, { params: made, body: { kind: 'invitation' } });
    expect([response.json().code, await recordsOf(made)]).toEqual([code, []]);
  });
});

describe('a template', () => {
  const template = { kind: 'invitation', language: 'en', subject: 'Hello {{氏名}}', body: 'Go to {{URL}}' };

  test.each([
    [{ body: '{{名前}} {{URL}}' }, '{{名前}} は差し込めません'],
    [{ body: '{{氏名} {{URL}}' }, '対になっていません'],
    [{ body: '{{氏名}}' }, '本文に {{URL}} がありません'],
    [{ subject: '{{URL}}' }, '件名には入れられません'],
    [{ kind: 'completion' }, '{{URL}} は差し込めません'],
  ])('with %j is refused', async (changes, message) => {
    const made = await makeTest(app, {}, customer);
    const response = await staff.send(calls.saveMailTemplate, {
      params: made,
      body: { ...template, ...changes },
    });
    expect(response.json().errors[0].message).toContain(message);
  });

  test('that we ship can be saved as it is', async () => {
    const made = await makeTest(app, {}, customer);
    const { items } = await staff.call(calls.listMailTemplates, { params: made });
    expect(items).toHaveLength(6);
    for (const body of items) await staff.call(calls.saveMailTemplate, { params: made, body });
    expect(await staff.call(calls.listMailTemplates, { params: made })).toEqual({ items });
  });

  test('is mailed once as previewed, with a link that signs nobody in', async () => {
    const made = await makeTest(app, {}, customer);
    const to = newAddress();
    const send = () => staff.call(calls.sendMailSample, { params: made, body: { template, to } });
    expect((await Promise.all([send(), send()])).map(({ outcome }) => outcome).sort()).toEqual([
      'queued',
      'repeated',
    ]);

    const preview = await staff.call(calls.previewMail, { params: made, body: template });
    const received = await mailbox.mailTo(to);
    expect([received.subject, received.text.trim()]).toEqual(['[TEST] Hello Alex Sample', preview.body]);
    expect(await signIn(made, tokenIn(received))).toBe('link_invalid');
  });
});

async function sweepAt(instant, made) {
  app.setClock(instant);
  await Promise.all([sendDueReminders(app.services), sendDueReminders(app.services)]);
  await settled(made);
  return countsAt(made);
}

describe('a reminder', () => {
  test('goes out on its days, once, to the invited who have not finished, with the same link', async () => {
    const made = await makeInvited({ seats: 4 });
    await configure(made, { reminderDays: [1, 30, 3] });
    expect((await staff.call(calls.getMailing, { params: made })).nextReminders).toEqual([
      '2027-03-07T10:00:00.000+09:00',
      '2027-03-09T10:00:00.000+09:00',
    ]);
    await finishPart(await makeExaminee(app, made));
    await answerPart(await makeExaminee(app, made, { seat: 1 }));
    made.seats[3].email = newAddress();
    await setSeat(made.seats[3], { email: made.seats[3].email });

    expect(await sweepAt('2027-03-07T09:59:00+09:00', made)).toEqual([1, 1, 1, 0]);
    expect(await sweepAt('2027-03-07T10:00:00+09:00', made)).toEqual([1, 2, 2, 0]);
    expect(await sweepAt('2027-03-08T10:00:00+09:00', made)).toEqual([1, 2, 2, 0]);
    expect(await sweepAt('2027-03-09T10:04:00+09:00', made)).toEqual([1, 3, 3, 0]);
    const [invitation, reminder] = mailbox.mailsTo(made.seats[2].email);
    expect(reminder.subject).toContain('締切は 2027/03/10 23:59');
    expect(tokenIn(reminder)).toBe(tokenIn(invitation));
  });

  test('asked for by hand goes once, and not to someone who finishes while it waits', async () => {
    const made = await makeInvited({ seats: 2 });
    const deliver = await queueByHand(made, 'reminder');
    await finishPart(await makeExaminee(app, made));
    await deliver();
    expect(countsAt(made)).toEqual([1, 2]);
    expect(await mail(made, { kind: 'reminder' })).toMatchObject({ total: 0 });
  });

  test.each([
    ['hidden', { isVisible: false }],
    ['closed out', { closedOutAt: new Date('2027-03-01') }],
    ['deleted', { isVisible: false, deletedAt: new Date('2027-03-01') }],
  ])('never leaves for a test that is %s, queued or scheduled', async (_, changes) => {
    const made = await makeInvited({ seats: 1 });
    await configure(made, { reminderDays: [3] });
    const deliver = await queueByHand(made, 'reminder');
    await setTest(made, changes);
    await deliver();
    expect(await sweepAt('2027-03-07T10:00:00+09:00', made)).toEqual([1]);
    expect((await recordsOf(made)).map(({ state }) => state)).toEqual(['sent', 'withdrawn']);
  });
});

test('someone with a later deadline is reminded by it, and can be invited once the test has closed', async () => {
  const made = await makePeople({ seats: 4 });
  const [late, uninvitedLate, other] = made.seats;
  for (const seat of [late, uninvitedLate])
    await setSeat(seat, { personalDeadline: new Date('2027-03-15T18:00+09:00') });
  await mail(made, { examineeIds: [late.id, other.id] });
  await settled(made);
  await configure(made, { reminderDays: [1] });

  expect(await sweepAt('2027-03-09T10:00:00+09:00', made)).toEqual([1, 0, 2, 0]);
  expect(await sweepAt('2027-03-14T10:00:00+09:00', made)).toEqual([2, 0, 2, 0]);
  expect(mailbox.mailsTo(late.email)[1].subject).toContain('締切は 2027/03/15 18:00');

  const signInOwner = () => app.signIn(customer.loginId);
  const invite = async () =>
    (await signInOwner()).send(calls.mailExaminees, { params: made, body: { kind: 'invitation' } });
  expect(await (await signInOwner()).call(calls.getMailing, { params: made })).toMatchObject({
    obstacle: null,
    hasEnded: true,
  });
  await invite();
  await settled(made);
  expect(countsAt(made)).toEqual([2, 1, 2, 0]);
  app.setClock('2027-03-15T18:01:00+09:00');
  expect((await invite()).json().code).toBe('mailing_closed');
});

test("a copy of a test takes its templates and settings, and no other customer's", async () => {
  const original = await makeTest(app, {}, customer);
  const template = { kind: 'reminder', language: 'en', subject: 'Soon', body: '{{URL}}' };
  await staff.call(calls.saveMailTemplate, { params: original, body: template });
  const changes = { language: 'both', sendsCompletion: true, reminderDays: [2], reminderHour: 18 };
  await configure(original, changes);

  const copyFor = (params) =>
    staff.send(calls.createTest, { params, body: testBody({ copyOf: original.id }) });
  const params = (await copyFor(customer)).json();
  expect((await staff.call(calls.listMailTemplates, { params })).items).toContainEqual(template);
  expect((await staff.call(calls.getMailing, { params })).settings).toEqual(changes);
  expect((await copyFor(await makeCustomer(app, partner))).statusCode).toBe(404);
});

describe('the completion mail', () => {
  test("is off until set, and then comes once, in the examinee's language", async () => {
    const made = await makePeople();
    await finishPart(await makeExaminee(app, made));
    await configure(made, { sendsCompletion: true });
    await finishPart(await makeExaminee(app, made, { seat: 1 }));
    const english = await makeExaminee(app, made, { seat: 2 });
    await setSeat(english, { language: 'en' });
    await finishPart(english);
    await english.client.call(calls.finishPart, { params: english.part, body: {} });
    await settled(made);

    expect(made.seats.map(({ email }) => mailbox.mailsTo(email).map(({ subject }) => subject))).toEqual([
      [],
      ['【架空商事】「新卒採用」の受検が完了しました'],
      ['架空商事: you have completed "新卒採用"'],
    ]);
  });

  test('is not for someone whose time ran out with questions unanswered', async () => {
    const made = await makePeople({ seats: 1, parts: [{ code: 'PFS', timeLimitMinutes: 10 }] });
    await configure(made, { sendsCompletion: true });
    const { client, part } = await makeExaminee(app, made);
    await client.call(calls.startPart, { params: part });
    app.setClock('2027-03-01T10:11:00+09:00');
    await sweepOverdueSittings(app.services);
    expect(await staff.call(calls.getTest, { params: made })).toMatchObject({ finishedCount: 1 });
    expect(await recordsOf(made)).toEqual([]);
  });

  test('is not for someone who finished one part and never began the other', async () => {
    const made = await makePeople({ seats: 1, parts: [{ code: 'PFS' }, { code: 'MINI' }] });
    await configure(made, { sendsCompletion: true });
    await finishPart(await makeExaminee(app, made));
    await staff.call(calls.closeOutTest, { params: made });
    expect(await staff.call(calls.getTest, { params: made })).toMatchObject({ finishedCount: 1 });
    expect(await recordsOf(made)).toEqual([]);
  });
});

test("the customer's contact hears once that few seats are left, even when people start together", async () => {
  const contactEmail = newAddress();
  const own = await makeCustomer(app, partner, { contactEmail });
  const made = await makeTest(app, { seats: 5, remainingNoticeCount: 1 }, own);
  // An erased seat is not one that is left.
  await setSeat(made.seats[4], { erasedAt: app.services.now() });
  const people = [];
  for (const seat of [0, 1, 2, 3]) people.push(await makeExaminee(app, made, { seat }));
  const start = ({ client, part }) => client.call(calls.startPart, { params: part });
  const notices = () =>
    app.sql.selectFrom('mails').select('id').where('recipient', '=', contactEmail).execute();

  await start(people[0]);
  expect(await notices()).toHaveLength(0);
  await Promise.all([start(people[1]), start(people[2])]);
  expect(await notices()).toHaveLength(1);
  await start(people[3]);
  expect(await notices()).toHaveLength(1);
  expect((await mailbox.mailTo(contactEmail)).subject).toBe('「新卒採用」の未受検の方が1名以下になりました');
});

test('the mail-merge CSV has working links, and no formula', async () => {
  const made = await makeTest(app, {}, customer);
  await setSeat(made.seats[1], { name: '=1+1', email: 'merge@example.com' });
  const { body } = await staff.send(calls.downloadMailMergeCsv, { params: made });
  const [header, row, ...rest] = body.split('\r\n');
  expect(header).toContain('番号,受検者ID,氏名,ふりがな,メールアドレス,URL');
  expect(row).toContain(
    `2,${made.seats[1].loginId},'=1+1,,merge@example.com,https://exam.example.com/exam?k=`,
  );
  expect([rest, await signIn(made, tokenIn({ text: row }))]).toEqual([[''], 'ok']);
});

test('the mail-merge CSV follows the list’s filter, and is refused once the test is closed out', async () => {
  const made = await makePeople();
  await setSeat(made.seats[2], { email: null });
  const { body } = await staff.send(calls.downloadMailMergeCsv, {
    params: made,
    query: { state: 'noAddress' },
  });
  expect(body.match(/^\d+/gm)).toEqual(['3']);
  const linked = app.sql
    .selectFrom('seats')
    .select('number')
    .where('testId', '=', made.id)
    .where('linkToken', 'is not', null);
  expect(await linked.execute()).toEqual([{ number: 3 }]);

  await setTest(made, { closedOutAt: app.services.now() });
  expect((await staff.send(calls.downloadMailMergeCsv, { params: made })).json().code).toBe(
    'test_closed_out',
  );
});

test('one request invites 10,000 people, and other mail does not wait for them', async () => {
  const made = await makeTest(app, { seats: 10_000 }, customer);
  await sql`update seats set email = 'many' || number || '@example.com' where test_id = ${made.id}`.execute(
    app.sql,
  );
  const { body } = await staff.send(calls.downloadMailMergeCsv, { params: made });
  expect(new Set(body.match(/#t=\w+/g)).size).toBe(10_000);

  const { ids } = await staff.call(calls.listExamineeIds, { params: made });
  expect(await mail(made, { examineeIds: ids })).toMatchObject({ total: 10_000 });
  expect(await mail(made)).toMatchObject({ total: 0 });

  await app.admin.call(calls.sendTestMail, { body: { to: 'urgent@example.com' } });
  await mailbox.mailTo('urgent@example.com');
  const { counts } = await staff.call(calls.getMailing, { params: made });
  expect(counts.queued).toBeGreaterThan(0);
  expect(counts.queued + counts.sent).toBe(10_000);
});
