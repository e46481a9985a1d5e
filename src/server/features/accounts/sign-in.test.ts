import { expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { companyBody, makeCustomer, makePartner } from '../../test-support/factories.ts';
import { password, startTestApp } from '../../test-support/test-app.ts';
import { sweepStaffSessions } from './sign-in.ts';

const app = await startTestApp();
const signIn = (loginId, typed = password) =>
  app.anyone.send(calls.signIn, { body: { loginId, password: typed } });

test("a customer signs in under its partner's system name, with its abilities", async () => {
  const customer = await makeCustomer(app, await makePartner(app, { systemName: 'あおば適性検査' }));
  const { user } = (await signIn(customer.loginId)).json();

  expect(user).toMatchObject({ role: 'customer', customerId: customer.id, systemName: 'あおば適性検査' });
  expect(user.abilities).toContain('examinees.read');
  expect(user.abilities).not.toContain('customers.list');
  expect(user).not.toHaveProperty('hash');
});

test('a login ID is read without regard to case or width', async () => {
  expect((await signIn(' ＡＤＭＩＮ ')).statusCode).toBe(200);
});

test('a wrong password and an unknown ID get the same reply, and both are logged', async () => {
  const [wrong, unknown] = [await signIn('admin', 'Wr0ngpass'), await signIn('nobody')];
  expect(wrong.statusCode).toBe(401);
  expect(unknown.body).toBe(wrong.body);

  const logged = await app.sql
    .selectFrom('auditEvents')
    .innerJoin('auditDetails', 'auditDetails.eventId', 'auditEvents.id')
    .select(['typedLoginId', 'auditDetails.address'])
    .where('event', '=', 'account.signInFailed')
    .orderBy('position')
    .execute();
  expect(logged).toEqual(['admin', 'nobody'].map((typedLoginId) => ({ typedLoginId, address: '127.0.0.1' })));
});

test('passwords are stored as argon2id, and tokens only as hashes', async () => {
  const { token } = (await signIn('admin')).json();
  const { hash } = await app.sql.selectFrom('passwords').select('hash').executeTakeFirstOrThrow();
  const sessions = await app.sql.selectFrom('staffSessions').select('tokenHash').execute();

  expect(hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
  for (const { tokenHash } of sessions)
    expect([tokenHash.toString(), tokenHash.toString('base64url')]).not.toContain(token);
});

test('a login ID is unique across tenants without regard to case, and a clash stores nothing', async () => {
  const [first, second] = [await makePartner(app), await makePartner(app)];
  const body = { ...companyBody('重複商事'), loginId: first.loginId.toUpperCase() };
  const response = await second.client.send(calls.createCustomer, { params: second, body });

  expect(response.json()).toMatchObject({
    status: 409,
    errors: [{ field: 'loginId', message: 'ログインIDが重複しています。' }],
  });
  expect((await second.client.call(calls.listCustomers, { params: second })).total).toBe(0);
});

test('signing out ends that sign-in and no other', async () => {
  const client = await app.signIn('admin');
  await client.call(calls.signOut);

  expect((await client.send(calls.listPartners)).statusCode).toBe(401);
  expect((await app.admin.send(calls.listPartners)).statusCode).toBe(200);
});

test('a sign-in ends after 2 idle hours, and is then swept away', async () => {
  app.setClock('2027-01-01T00:00:00+09:00');
  const client = await app.signIn('admin');
  app.setClock('2027-01-01T02:00:00+09:00');
  expect((await client.send(calls.listPartners)).statusCode).toBe(401);

  const count = async () => (await app.sql.selectFrom('staffSessions').select('id').execute()).length;
  const before = await count();
  await sweepStaffSessions(app.services);
  expect(await count()).toBe(before - 1);
});

test('a sign-in that is used every hour ends after 12', async () => {
  app.setClock('2027-01-02T00:00:00+09:00');
  const client = await app.signIn('admin');
  for (let hour = 1; hour <= 12; hour++) {
    app.setClock(`2027-01-02T${String(hour).padStart(2, '0')}:00:00+09:00`);
    expect((await client.send(calls.listPartners)).statusCode).toBe(hour < 12 ? 200 : 401);
  }
});

test("a hidden customer's accounts cannot sign in, and their sign-ins stop working", async () => {
  const customer = await makeCustomer(app);
  const client = await app.signIn(customer.loginId);
  await app.sql.updateTable('customers').set({ isVisible: false }).where('id', '=', customer.id).execute();

  expect((await client.send(calls.getOwnAccount)).statusCode).toBe(401);
  expect((await signIn(customer.loginId)).body).toBe((await signIn('nobody')).body);
  expect((await signIn(customer.partner.loginId)).statusCode).toBe(200);
});
