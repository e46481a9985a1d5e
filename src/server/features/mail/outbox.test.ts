import { expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { createMailer } from '../../platform/mailer.ts';
import { readSettings } from '../../platform/settings.ts';
import { makeActor } from '../../test-support/accounts.ts';
import { makePartner } from '../../test-support/factories.ts';
import { startMailbox } from '../../test-support/mailbox.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { sendDueMail, sweepMails } from './delivery.ts';
import { queueMail } from './operations.ts';

const mailbox = await startMailbox();
const app = await startTestApp();

const send = (to) => app.admin.call(calls.sendTestMail, { body: { to } });

test('without a mail server, mail waits in the outbox and the reply says that nothing was sent', async () => {
  expect(await send('kept@example.com')).toEqual({ state: 'outbox' });
  expect(await app.admin.call(calls.listMails, { query: { search: 'ＫＥＰＴ' } })).toMatchObject({
    sendsMail: false,
    items: [{ state: 'outbox', body: expect.stringContaining('テストメールです') }],
  });
});

test('the progress of the mails asked for names nobody', async () => {
  await send('watched@example.com');
  const [{ id }] = (await app.admin.call(calls.listMails, { query: { search: 'watched' } })).items;
  const progressOf = (ids) => app.admin.call(calls.getMailProgress, { query: { ids } });

  const items = [{ id, state: 'outbox', attempts: 0, failure: null, cause: null }];
  expect(await progressOf(`${id},${crypto.randomUUID()}`)).toEqual({ items, held: null });
  expect(await progressOf('')).toEqual({ items: [], held: null });
  await expect(progressOf('one')).rejects.toThrow(/ids/);
});

test('it is never sent, even once there is a server', async () => {
  await send('old@example.com');
  const mailer = createMailer(readSettings(mailbox.variables));

  await sendDueMail({ ...app.services, mailer }, 'urgent', new AbortController().signal);
  expect(mailbox.mailsTo('old@example.com')).toEqual([]);
});

test('a partner can write mail and cannot read it back', async () => {
  const { id: partnerId } = await makePartner(app);
  const actor = await makeActor(app, { role: 'partner', duty: 'owner', partnerId, customerId: null });
  const seen = await app.services.db.as(actor, async (tx) => {
    await queueMail(app.services, tx, {
      to: 'own@example.com',
      subject: '件名',
      text: '本文',
      about: { partnerId },
    });
    return tx.selectFrom('mails').selectAll().execute();
  });
  expect(seen).toEqual([]);
});

test('after seven days it is out of sight, and the sweep deletes it', async () => {
  await send('expiring@example.com');
  app.setClock('2027-03-08T10:00:00+09:00');
  const admin = await app.signIn('admin');
  expect((await admin.call(calls.listMails)).total).toBe(0);

  await sweepMails(app.services);
  expect(await app.sql.selectFrom('mails').select('id').execute()).toEqual([]);
});
