import { expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { inProcessClient } from '../../in-process-client.ts';
import { startMailbox } from '../../test-support/mailbox.ts';
import { password, startTestApp } from '../../test-support/test-app.ts';
import { billingOn } from '../invoices/billing.test-support.ts';

// home.test.ts has the installation on which nothing is set.
const mailbox = await startMailbox();
const app = await startTestApp({
  ...mailbox.variables,
  BASE_URL: 'https://tests.example.com',
  TRUST_PROXY: '10.0.0.1',
});

test('with an address and a mail server, the issuer is all that is unset, until it is saved', async () => {
  expect((await app.admin.call(calls.getHome)).topics).toEqual([
    { kind: 'unset', matters: [{ kind: 'unset', setting: 'issuer' }], hasMore: false },
  ]);
  await billingOn(app).setIssuer();
  expect((await app.admin.call(calls.getHome)).topics).toEqual([]);
});

test('the admin is told of a proxy that TRUST_PROXY does not name', async () => {
  const { token } = await app.anyone.call(calls.signIn, { body: { loginId: 'admin', password } });
  const kindsThrough = async (remoteAddress) => {
    const client = inProcessClient(app.server, token, {
      remoteAddress,
      headers: { 'x-forwarded-for': '110.0.0.25' },
    });
    return (await client.call(calls.getHome)).topics.map(({ kind }) => kind);
  };
  expect(await kindsThrough('10.0.0.2')).toContain('untrustedProxy');
  expect(await kindsThrough('10.0.0.1')).not.toContain('untrustedProxy');
});
