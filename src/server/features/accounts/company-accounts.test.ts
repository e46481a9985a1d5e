import { describe, expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { inProcessClient } from '../../in-process-client.ts';
import { accountBody, makeColleague } from '../../test-support/accounts.ts';
import { makeCustomer, makePartner, makeTest } from '../../test-support/factories.ts';
import { password, startTestApp } from '../../test-support/test-app.ts';

const app = await startTestApp();

const listOf = async (partner) =>
  (await partner.client.call(calls.listPartnerAccounts, { params: partner })).items;
const edit = (client, account, fields) =>
  client.send(calls.updateAccount, {
    params: account,
    body: { version: 1, ...account, client: undefined, password: undefined, ...fields },
  });
const remove = (client, account) => client.send(calls.removeAccount, { params: account });
const signIn = (loginId, typed = password) =>
  app.anyone.send(calls.signIn, { body: { loginId, password: typed } });

test("a partner's list has its own accounts, the first owner first, and not its customers'", async () => {
  const partner = await makePartner(app);
  await makeCustomer(app, partner);
  const { loginId } = await makeColleague(app, partner, { duty: 'setup' });

  expect(await listOf(partner)).toMatchObject([
    { loginId: partner.loginId, duty: 'owner', isFirstOwner: true },
    { loginId, duty: 'setup', isFirstOwner: false },
  ]);
});

test.each([
  ['loginId', '', 'ログインIDは必須です。'],
  ['loginId', 'abc', 'ログインIDは半角英数4文字以上8文字以下で入力してください。'],
  ['loginId', 'abcdefghi', 'ログインIDは半角英数4文字以上8文字以下で入力してください。'],
  ['loginId', 'ab_cd', 'ログインIDは半角英数4文字以上8文字以下で入力してください。'],
  ['loginId', 'ADMIN', 'ログインIDが重複しています。'],
  ['name', ' ', '氏名は必須です。'],
  ['email', '', 'メールアドレスは必須です。'],
  ['email', 'a@example.c', 'メールアドレスの形式に誤りがあります。'],
  ['password', '', 'パスワードは必須です'],
  ...['Passw0r', 'Passw0rdPassw0rd', 'passw0rd', 'PASSW0RD', 'Password', 'Passw0rd!'].map((typed) => [
    'password',
    typed,
    '半角8文字以上、半角15文字以内。',
  ]),
])('%s %j is refused', async (field, value, message) => {
  const response = await app.admin.send(calls.addAdmin, { body: accountBody({ [field]: value }) });
  expect(response.json().errors).toEqual([{ field, message: expect.stringContaining(message) }]);
});

test("the live check sees every tenant's login IDs but the account's own", async () => {
  const [partner, other] = [await makePartner(app), await makePartner(app)];
  const [{ id }] = await listOf(partner);
  const isTaken = async (loginId) =>
    (await partner.client.call(calls.checkLoginId, { query: { loginId, exceptAccountId: id } })).isTaken;

  expect(await isTaken(other.loginId.toUpperCase())).toBe(true);
  expect(await isTaken(partner.loginId)).toBe(false);
  expect(await isTaken('free1234')).toBe(false);
});

test('a change of duty counts at once, and leaves the password alone', async () => {
  const partner = await makePartner(app);
  const colleague = await makeColleague(app, partner);
  await edit(partner.client, colleague, { duty: 'viewer' });

  expect((await colleague.client.send(calls.listPartnerAccounts, { params: partner })).statusCode).toBe(403);
  expect((await signIn(colleague.loginId)).json().user.duty).toBe('viewer');
});

test("a new password ends the account's sign-ins", async () => {
  const partner = await makePartner(app);
  const colleague = await makeColleague(app, partner);
  await edit(partner.client, colleague, { password: 'N3wpassword' });

  expect((await colleague.client.send(calls.getOwnAccount)).statusCode).toBe(401);
  expect((await signIn(colleague.loginId)).statusCode).toBe(401);
  expect((await signIn(colleague.loginId, 'N3wpassword')).statusCode).toBe(200);
});

test('of two edits of one version one is told, and a refused edit changes nothing', async () => {
  const partner = await makePartner(app);
  const colleague = await makeColleague(app, partner);
  const clash = await edit(partner.client, colleague, { name: '別名', loginId: 'Admin' });
  expect(clash.json().code).toBe('login_id_taken');
  expect((await listOf(partner))[1]).toMatchObject({ name: colleague.name, version: 1 });

  const edits = await Promise.all(['甲', '乙'].map((name) => edit(partner.client, colleague, { name })));
  expect(edits.map((response) => response.statusCode).sort()).toEqual([204, 409]);
});

test('neither the first owner nor oneself can be removed or demoted', async () => {
  const partner = await makePartner(app);
  const colleague = await makeColleague(app, partner);
  const [first] = await listOf(partner);

  for (const [account, code] of [
    [first, 'first_owner'],
    [colleague, 'own_account'],
  ]) {
    expect((await remove(colleague.client, account)).json().code).toBe(code);
    expect((await edit(colleague.client, account, { duty: 'setup' })).json().code).toBe(code);
  }
});

test("a customer's owner cannot reach its partner's accounts", async () => {
  const customer = await makeCustomer(app);
  const colleague = await makeColleague(app, customer.partner);
  const client = await app.signIn(customer.loginId);
  expect((await edit(client, colleague, { password: 'N3wpassword' })).statusCode).toBe(404);
});

test('a removed account is out at once and frees its login ID, and the log keeps its name', async () => {
  const partner = await makePartner(app);
  const colleague = await makeColleague(app, partner, { name: '退職 花子' });
  await remove(partner.client, colleague);

  expect((await colleague.client.send(calls.getOwnAccount)).statusCode).toBe(401);
  expect((await signIn(colleague.loginId)).statusCode).toBe(401);
  expect(await listOf(partner)).toHaveLength(1);
  expect((await makeColleague(app, partner, { loginId: colleague.loginId })).id).not.toBe(colleague.id);

  const logged = await app.sql
    .selectFrom('auditEvents')
    .innerJoin('accounts', 'accounts.id', 'auditEvents.accountId')
    .select(['event', 'name'])
    .where('accountId', '=', colleague.id)
    .execute();
  expect(logged).toEqual([{ event: 'account.signedIn', name: '退職 花子' }]);
});

describe('the API keys that an owner made', () => {
  async function arrange() {
    const customer = await makeCustomer(app);
    const { partner } = customer;
    const maker = await makeColleague(app, partner, { name: '退職 花子' });
    const make = (client, call, params, name) =>
      client.call(call, { params, body: { name, scopes: ['tests:read'] } });
    const keys = [
      await make(maker.client, calls.createPartnerApiKey, partner, '本社用'),
      await make(maker.client, calls.createCustomerApiKey, customer, '顧客用'),
      await make(partner.client, calls.createPartnerApiKey, partner, '同僚のもの'),
    ];
    const statusOf = async ({ token }) =>
      (await inProcessClient(app.server, token).send(calls.getCustomer, { params: customer })).statusCode;
    return { partner, maker, statuses: () => Promise.all(keys.map(statusOf)) };
  }

  test('are listed, for whichever company, and go with the account on request', async () => {
    const { partner, maker, statuses } = await arrange();
    expect((await partner.client.call(calls.listKeysMadeBy, { params: maker })).items).toMatchObject([
      { name: '顧客用', companyName: '架空商事', makerName: '退職 花子' },
      { name: '本社用', companyName: '架空パートナー' },
    ]);
    await partner.client.call(calls.removeAccount, { params: maker, query: { revokesApiKeys: 'true' } });
    expect(await statuses()).toEqual([401, 401, 200]);
  });

  test('otherwise stay, under the name of who made them', async () => {
    const { partner, maker, statuses } = await arrange();
    await edit(partner.client, maker, { name: '後任 二子' });
    await remove(partner.client, maker);
    expect(await statuses()).toEqual([200, 200, 200]);
    const { items } = await partner.client.call(calls.listPartnerApiKeys, { params: partner });
    expect(items.map(({ makerName }) => makerName)).toEqual(['架空 花子', '退職 花子']);
  });

  test('can be revoked with a demotion', async () => {
    const { partner, maker, statuses } = await arrange();
    await edit(partner.client, maker, { duty: 'viewer', revokesApiKeys: true });
    expect(await statuses()).toEqual([401, 401, 200]);
  });
});

describe('a lock-out is lifted', () => {
  async function lockOut(loginId) {
    for (let count = 0; count < 10; count++) await signIn(loginId, 'Wr0ngpass');
    expect((await signIn(loginId)).statusCode).toBe(429);
  }

  test("by an owner's new password, or their clearing of the second factor, and by no other edit", async () => {
    const partner = await makePartner(app);
    const colleague = await makeColleague(app, partner);
    await lockOut(colleague.loginId);
    await edit(partner.client, colleague, { name: '別名' });
    expect((await signIn(colleague.loginId)).statusCode).toBe(429);
    await edit(partner.client, colleague, { password, version: 2 });
    expect((await signIn(colleague.loginId)).statusCode).toBe(200);

    await lockOut(colleague.loginId);
    await partner.client.call(calls.clearSecondFactor, { params: colleague });
    expect((await signIn(colleague.loginId)).statusCode).toBe(200);
  });

  test('by a new password on a company form', async () => {
    const customer = await makeCustomer(app);
    for (const [params, get, update] of [
      [customer, calls.getCustomerDetails, calls.updateCustomer],
      [customer.partner, calls.getPartnerDetails, calls.updatePartner],
    ]) {
      await lockOut(params.loginId);
      await app.admin.call(update, {
        params,
        body: { ...(await app.admin.call(get, { params })), password },
      });
      expect((await signIn(params.loginId)).statusCode).toBe(200);
    }
  });
});

describe('a viewer', () => {
  test('reads a test only while it is assigned', async () => {
    const made = await makeTest(app);
    const viewer = await makeColleague(app, made.customer.partner, { duty: 'viewer' });
    const params = { id: viewer.id, testId: made.id };
    const status = async () => (await viewer.client.send(calls.listExaminees, { params: made })).statusCode;

    expect(await status()).toBe(404);
    await made.staff.call(calls.assignTest, { params });
    expect(await status()).toBe(200);
    expect((await made.staff.call(calls.listViewerTests, { params })).items).toMatchObject([
      { isAssigned: true },
    ]);
    await made.staff.call(calls.unassignTest, { params });
    expect(await status()).toBe(404);
  });

  test("of a customer cannot be given another customer's test, even by their partner", async () => {
    const made = await makeTest(app);
    const sibling = await makeCustomer(app, made.customer.partner);
    const body = accountBody({ duty: 'viewer' });
    const { id } = await made.staff.call(calls.addCustomerAccount, { params: sibling, body });
    expect((await made.staff.send(calls.assignTest, { params: { id, testId: made.id } })).statusCode).toBe(
      404,
    );
  });
});

describe('the admins', () => {
  test('are never more than four, however many are added at once', async () => {
    const adding = Array.from({ length: 8 }, () => app.admin.send(calls.addAdmin, { body: accountBody() }));
    const refusals = (await Promise.all(adding)).filter((response) => response.statusCode !== 201);

    expect(refusals.map((response) => response.json().code)).toEqual(Array(5).fill('too_many_admins'));
    expect((await app.admin.call(calls.listAdmins)).total).toBe(4);
  });

  test('are never none, though the last two remove each other at once', async () => {
    const [first, second, ...others] = (await app.admin.call(calls.listAdmins)).items;
    for (const other of others) await remove(app.admin, other);
    const secondClient = await app.signIn(second.loginId);
    await Promise.all([remove(app.admin, second), remove(secondClient, first)]);

    const left = app.sql.selectFrom('accounts').select('id').where('role', '=', 'admin');
    expect(await left.where('removedAt', 'is', null).execute()).toHaveLength(1);
  });
});
