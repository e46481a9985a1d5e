import { beforeEach, expect, test, vi } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { createMailer } from '../../platform/mailer.ts';
import { defaultDeadlines } from '../../platform/smtp/session.ts';
import { startMailbox } from '../../test-support/mailbox.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { wakeSenders } from './delivery.ts';
import { queueMail } from './operations.ts';
import { reserveSendTime } from './queue-queries.ts';

const mailbox = await startMailbox();
const app = await startTestApp({
  ...mailbox.variables,
  MAIL_FROM: 'info@example.com',
  MAIL_REPLY_TO: 'help@example.com',
});

// The opening deadline is long, so that a hung connection ends only when a test ends it.
app.services.mailer = createMailer(app.services.settings, { ...defaultDeadlines, openingMs: 600_000 });

const send = (to) => app.admin.call(calls.sendTestMail, { body: { to } });
const stored = (to) =>
  app.sql.selectFrom('mails').selectAll().where('recipient', '=', to).executeTakeFirstOrThrow();
const settled = (to, expected) =>
  vi.waitFor(async () => expect(await stored(to)).toMatchObject(expected), { timeout: 90_000 });

const queue = (to, fields) =>
  queueMail(app.services, app.sql, { to, subject: '件名', text: '本文', ...fields });

// The clock goes back between tests, and a turn given in the future would hold up all mail.
beforeEach(() =>
  app.sql
    .updateTable('mailPace')
    .set({ lastTurn: new Date(0) })
    .execute(),
);

test('mail arrives in Japanese from the sender, with the reply address, and its text is then dropped', async () => {
  expect(await send('first@example.com')).toEqual({ state: 'queued' });
  const mail = await mailbox.mailTo('first@example.com');

  expect([mail.subject, mail.from.text, mail.replyTo.text]).toEqual([
    'テストメール',
    'info@example.com',
    'help@example.com',
  ]);
  expect(mail.text).toContain('このメールが届いていれば');
  await settled('first@example.com', { state: 'sent', attempts: 1, body: null });
});

test('a server that is busy gets the mail again, once', async () => {
  mailbox.refuse('busy@example.com', '451 4.3.0 Try again later');
  await send('busy@example.com');
  await settled('busy@example.com', { state: 'queued', attempts: 1, failure: 'busy' });

  app.setClock('2027-03-01T10:01:00+09:00');
  await wakeSenders(app.services);
  await settled('busy@example.com', { state: 'sent', attempts: 2 });
  expect(mailbox.mailsTo('busy@example.com')).toHaveLength(1);
});

test('a refused address is not tried again, and the admin sees why', async () => {
  mailbox.refuse('gone@example.com', 550);
  await send('gone@example.com');
  await settled('gone@example.com', { state: 'refused' });

  const { items } = await app.admin.call(calls.listMails, { query: { state: 'refused' } });
  expect(items).toMatchObject([
    { recipient: 'gone@example.com', attempts: 1, failure: 'recipient', cause: 'EENVELOPE 550' },
  ]);
});

test('a subject cannot add a header, and text is never markup', async () => {
  await queue('plain@example.com', { subject: '佐野\r\nBcc: other@example.com', text: '<b>佐野</b>' });
  expect(await mailbox.mailTo('plain@example.com')).toMatchObject({
    recipients: ['plain@example.com'],
    subject: '佐野 Bcc: other@example.com',
    html: false,
  });
});

test("a password reset does not wait for other mail's turns", async () => {
  await app.sql.updateTable('accounts').set({ email: 'forgot@example.com' }).execute();
  await reserveSendTime(app.sql, 'ordinary', new Date('2027-03-01T11:00:00+09:00'), 0);
  await app.anyone.call(calls.requestPasswordReset, { body: { loginId: 'admin' } });
  expect((await mailbox.mailTo('forgot@example.com')).text).toContain('/resetPassword#');
});

// This test comes last, since it stops the workers.
test('a hung connection in each lane holds up no other mail, and is given up at a stop', async () => {
  for (const priority of ['urgent', 'bulk']) {
    const [hung, next] = [`hung.${priority}@example.com`, `next.${priority}@example.com`];
    mailbox.refuse(hung, 'silence');
    await queue(hung, { priority });
    await vi.waitUntil(() => mailbox.attempts.includes(hung), { timeout: 90_000 });
    await queue(next, { priority });
    await mailbox.mailTo(next);
    expect(await stored(hung)).toMatchObject({ state: 'queued', attempts: 0 });
  }

  await app.services.jobs.stop();
  for (const to of ['hung.urgent@example.com', 'hung.bulk@example.com']) {
    expect(await stored(to)).toMatchObject({ state: 'queued', claimedUntil: new Date(0) });
  }
});
