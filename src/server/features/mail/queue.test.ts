import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { maxDeferrals } from '../../../domain/mail/states.ts';
import { dayMs, hourMs, minuteMs } from '../../../domain/time/durations.ts';
import { createMailer } from '../../platform/mailer.ts';
import { readSettings } from '../../platform/settings.ts';
import { makeCustomer, makePartner } from '../../test-support/factories.ts';
import { startMailbox, startSmtpServer } from '../../test-support/mailbox.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { sendDueMail, sweepMails } from './delivery.ts';
import { storeMail } from './operations.ts';
import { claimNextMail, claimSending, hasDueMail, reserveSendTime } from './queue-queries.ts';

const mailbox = await startMailbox();
const app = await startTestApp(mailbox.variables);
const partner = await makePartner(app);
const greedy = { partnerId: partner.id, customerId: (await makeCustomer(app, partner)).id };
const modest = { partnerId: partner.id, customerId: (await makeCustomer(app, partner)).id };

// These tests do the senders' work themselves, on a clock of their own.
await app.services.jobs.stop();
let elapsedMs = 0;
const now = () => new Date(app.services.now().getTime() + elapsedMs);
const services = { ...app.services, now, jobs: { enqueue: async () => {} } };
const running = new AbortController().signal;

beforeEach(async () => {
  elapsedMs = 0;
  mailbox.attempts.length = 0;
  for (const table of ['mails', 'mailHolds']) await app.sql.deleteFrom(table).execute();
  await app.sql
    .updateTable('mailPace')
    .set({ lastTurn: new Date(0) })
    .execute();
});

const addresses = (name, count) => Array.from({ length: count }, (_, index) => `${name}${index}@example.com`);
const stored = (to) =>
  app.sql.selectFrom('mails').selectAll().where('recipient', '=', to).executeTakeFirstOrThrow();
const held = async () => (await app.admin.call(calls.listMails)).held;

async function store(recipients, fields = {}) {
  for (const to of recipients) {
    await storeMail(services, app.sql, { to, subject: '件名', text: '本文', about: greedy, ...fields });
  }
}

async function sendAfter(ms, lane = 'ordinary', changes = {}) {
  elapsedMs += ms;
  while (await hasDueMail(app.sql, lane, now()))
    await sendDueMail({ ...services, ...changes }, lane, running);
}

describe('the order of mail', () => {
  test("alternates between tenants, and puts a tenant's notices before its mailing", async () => {
    await store(addresses('many', 12), { priority: 'bulk' });
    await store(['notice@example.com']);
    await store(addresses('few', 3), { priority: 'bulk', about: modest });
    await sendAfter(0);

    const firstSix = mailbox.attempts.slice(0, 6);
    expect(firstSix.filter((to) => to.startsWith('few'))).toHaveLength(3);
    expect(firstSix.slice(0, 2)).toContain('notice@example.com');
    expect(mailbox.attempts).toHaveLength(16);
  });

  test("lets a reset pass other mail, its turns, and another tenant's resets", async () => {
    await store(addresses('sample', 3));
    await store(addresses('reset', 5), { priority: 'urgent' });
    await store(['awaited@example.com'], { priority: 'urgent', about: modest });
    await reserveSendTime(app.sql, 'ordinary', new Date(now().getTime() + hourMs), 0);
    await sendAfter(0, 'urgent');

    expect(mailbox.attempts.slice(0, 2)).toContain('awaited@example.com');
    expect(mailbox.attempts).toHaveLength(6);
  });

  test("keeps a connection free of one tenant's hung resets", async () => {
    const claim = () => claimNextMail(app.sql, 'urgent', now(), new Date(now().getTime() + minuteMs));
    await store(addresses('hung', 3), { priority: 'urgent' });
    expect([await claim(), await claim(), await claim()].map(Boolean)).toEqual([true, true, false]);

    await store(['awaited@example.com'], { priority: 'urgent', about: modest });
    await sendAfter(0, 'urgent');
    expect(mailbox.attempts).toEqual(['awaited@example.com']);
  });

  test('gives senders that ask at once turns a full gap apart', async () => {
    const turns = await Promise.all(
      [1, 2, 3].map(() => reserveSendTime(app.sql, 'ordinary', new Date(10_000), 500.5)),
    );
    expect(turns.map(Number).sort()).toEqual([10_000, 10_500, 11_001]);
  });

  test('gives no mail to two senders', async () => {
    await store(addresses('shared', 9));
    await Promise.all([1, 2, 3].map(() => sendAfter(0)));
    expect(mailbox.attempts.toSorted()).toEqual(addresses('shared', 9));
  });
});

describe('a server that does not take mail', () => {
  const overQuota = '550 5.4.5 Daily user sending quota exceeded';
  function refuseAll(recipients, reply) {
    for (const to of recipients) mailbox.refuse(to, ...Array(1000).fill(reply));
    return () => {
      for (const to of recipients) mailbox.refuse(to);
    };
  }

  test('is tried once in ten minutes, and gets the whole mailing the next day', async () => {
    const recipients = addresses('quota', 15);
    const mend = refuseAll(recipients, overQuota);
    await store(recipients, { priority: 'bulk' });
    await sendAfter(0);
    expect(mailbox.attempts).toHaveLength(3);
    expect(await held()).toEqual({ count: 15, failure: 'quota', cause: 'EENVELOPE 550 5.4.5' });
    const { topics } = await app.admin.call(calls.getHome);
    expect(topics[0].matters).toEqual([{ kind: 'heldMail', count: 15 }]);

    // After 1, 3, 7, 15, 25, 35, 45 and 55 minutes
    for (let minute = 1; minute <= 60; minute++) await sendAfter(minuteMs);
    expect(mailbox.attempts).toHaveLength(3 + 8);

    mend();
    await sendAfter(dayMs);
    expect(recipients.map((to) => mailbox.mailsTo(to).length)).toEqual(recipients.map(() => 1));
    expect(await held()).toBeNull();
  });

  test("uses up none of a mail's retries, until the mail expires", async () => {
    refuseAll(['patient@example.com'], '554 5.7.1 Relay access denied');
    await store(['patient@example.com']);
    for (let count = 0; count <= maxDeferrals; count++) await sendAfter(hourMs);
    expect(await stored('patient@example.com')).toMatchObject({
      state: 'queued',
      attempts: maxDeferrals + 1,
    });

    elapsedMs += 7 * dayMs;
    await sweepMails(services);
    expect(await stored('patient@example.com')).toMatchObject({
      state: 'failed',
      failure: 'relay',
      body: null,
    });
    expect(await app.sql.selectFrom('mailHolds').selectAll().execute()).toEqual([]);
  });

  test("from one tenant holds up neither another's mail nor a reset", async () => {
    refuseAll(addresses('spam', 5), '554 5.7.1 Spam message rejected');
    await store(addresses('spam', 5));
    await sendAfter(0);
    await store(['other@example.com'], { about: modest });
    await sendAfter(0);
    expect(await held()).toMatchObject({ count: 5 });

    await store(['own.reset@example.com'], { priority: 'urgent' });
    await sendAfter(0, 'urgent');
    expect(mailbox.attempts.slice(3)).toEqual(['other@example.com', 'own.reset@example.com']);
  });

  test("gets the waiting mail as soon as it takes the admin's test mail", async () => {
    const recipients = addresses('mended', 5);
    const mend = refuseAll(recipients, '553 5.7.1 Sender address rejected');
    await store(recipients);
    await sendAfter(0);
    mend();
    await store(['test@example.com'], { priority: 'urgent', about: undefined });
    await sendAfter(0, 'urgent');
    await sendAfter(0);
    expect(recipients.map((to) => mailbox.mailsTo(to).length)).toEqual([1, 1, 1, 1, 1]);
  });
});

test('addresses that are put off hold up no other, and are given up after half a day', async () => {
  const recipients = addresses('typo', 3);
  for (const to of recipients) mailbox.refuse(to, 450);
  mailbox.refuse(recipients[0], ...Array(maxDeferrals).fill('450 4.1.2 Domain not found'));
  await store(recipients);
  await sendAfter(0);
  await store(['right@example.com']);
  await sendAfter(0);
  expect([mailbox.mailsTo('right@example.com').length, await held()]).toEqual([1, null]);

  for (let count = 1; count < maxDeferrals; count++) await sendAfter(hourMs);
  expect(await stored(recipients[0])).toMatchObject({ state: 'failed', attempts: maxDeferrals, body: null });
});

test('mail past its time is not sent', async () => {
  await store(['late@example.com'], { expiresAt: now() });
  await sendAfter(0);
  expect([(await stored('late@example.com')).state, mailbox.attempts]).toEqual(['failed', []]);
});

test('mail whose connection is lost after the text is not sent again', async () => {
  const onData = vi.fn((stream) => stream.resume().on('end', server.hangUp));
  const server = await startSmtpServer({ onData });
  onTestFinished(server.close);
  await store(['lost@example.com']);
  await sendAfter(0, 'ordinary', {
    mailer: createMailer(readSettings({ SMTP_URL: `smtp://${server.host}` })),
  });
  await sendAfter(hourMs);

  expect([onData.mock.calls.length, mailbox.attempts]).toEqual([1, []]);
  expect(await stored('lost@example.com')).toMatchObject({ state: 'failed', failure: 'unconfirmed' });
});

test.each([
  ['before the handover is sent', false, 'sent'],
  ['after the handover is not sent again', true, 'failed'],
])('mail whose process was killed %s', async (_, wasHandedOver, state) => {
  await store(['killed@example.com']);
  const { id } = await claimNextMail(app.sql, 'ordinary', now(), new Date(now().getTime() + minuteMs));
  if (wasHandedOver) await claimSending(app.sql, id);
  await sendAfter(0);
  expect((await stored('killed@example.com')).state).toBe('queued');

  await sendAfter(minuteMs);
  expect([(await stored('killed@example.com')).state, mailbox.attempts.length]).toEqual([
    state,
    wasHandedOver ? 0 : 1,
  ]);
});

test('a stop ends the wait for a hung server and for a turn, and the mail goes after the restart', async () => {
  const stop = new AbortController();
  mailbox.refuse('stopped@example.com', 'silence');
  await store(['stopped@example.com'], { priority: 'urgent' });
  await store(['waiting@example.com']);
  await reserveSendTime(app.sql, 'ordinary', new Date(now().getTime() + hourMs), 0);
  const sending = ['urgent', 'ordinary'].map((lane) => sendDueMail(services, lane, stop.signal));
  await vi.waitUntil(() => mailbox.attempts.length > 0, { timeout: 60_000 });
  stop.abort();
  await Promise.all(sending);

  await sendAfter(0, 'urgent');
  expect(await stored('stopped@example.com')).toMatchObject({ state: 'sent', attempts: 1 });
  expect(await stored('waiting@example.com')).toMatchObject({ state: 'queued', attempts: 0 });
});
