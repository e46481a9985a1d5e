import { createHmac } from 'node:crypto';
import { sql } from 'kysely';
import { Webhook } from 'standardwebhooks';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { apiReferencePath, openApiPath } from '../contract/call.ts';
import { calls } from '../contract/calls.ts';
import { webhookPayloads } from '../contract/webhooks.ts';
import { resumeAfterRestore } from './features/backups/resume.ts';
import { sweepIdempotencyKeys } from './features/housekeeping/operations.ts';
import { deliverWebhook, sweepDeliveries } from './features/webhooks/delivery.ts';
import { post } from './features/webhooks/post.ts';
import { inProcessClient } from './in-process-client.ts';
import { makeApiKey } from './test-support/accounts.ts';
import {
  birthDate,
  finishPart,
  makeCustomer,
  makeExaminee,
  makePartner,
  makeTest,
} from './test-support/factories.ts';
import { allowingLoopback, startReceiver } from './test-support/receiver.ts';
import { password, startTestApp } from './test-support/test-app.ts';

// What a hiring system meets. The access test holds every call to its scope and its idempotency key.

const app = await startTestApp(allowingLoopback);
const partner = await makePartner(app);
const staff = partner.client;
const newTest = async (fields = {}) => makeTest(app, fields, await makeCustomer(app, partner));

const person = { name: '架空 花子', kana: 'カクウ ハナコ', birthDate, email: 'hanako@example.com' };
const codeOf = async (sending) => (await sending).json().code;
const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 100 });
const erase = (params, name) =>
  staff.call(calls.eraseExaminee, { params, body: { name, reason: '本人の依頼' } });

describe('an API key', () => {
  test("reaches its own customer alone, under that customer's flags, and is named in the log", async () => {
    const customer = await makeCustomer(app, partner, { allowsPdf: false });
    const [made, sibling] = [await makeTest(app, {}, customer), await newTest()];
    const { id, token, client } = await makeApiKey(app, customer, ['results:read']);

    expect((await client.call(calls.listExaminees, { params: made })).total).toBe(3);
    expect(await codeOf(client.send(calls.listExaminees, { params: sibling }))).toBe('not_found');
    expect(await codeOf(client.send(calls.downloadReport, { params: made.seats[0] }))).toBe('forbidden');

    const logged = await app.sql
      .selectFrom('auditEvents')
      .select('event')
      .where('accountId', '=', id)
      .execute();
    expect(logged).toEqual([{ event: 'examinees.listed' }]);
    expect((await staff.call(calls.listCustomerAccounts, { params: customer })).total).toBe(1);
    expect((await staff.call(calls.listCustomerApiKeys, { params: customer })).items).toMatchObject([
      { lastCharacters: token.slice(-4), lastUsedAt: '2027-03-01T10:00:00.000+09:00', revokedAt: null },
    ]);
  });

  test('stops when it is revoked, and while its customer is hidden', async () => {
    const customer = await makeCustomer(app, partner);
    const key = await makeApiKey(app, customer, ['tests:read']);
    const status = async () => (await key.client.send(calls.listTests, { params: customer })).statusCode;
    const show = (isVisible) =>
      app.sql.updateTable('customers').set({ isVisible }).where('id', '=', customer.id).execute();

    await show(false);
    expect(await status()).toBe(401);
    await show(true);
    expect(await status()).toBe(200);
    await staff.call(calls.revokeApiKey, { params: key });
    expect(await status()).toBe(401);
  });

  test('goes with its customer, as do the webhooks', async () => {
    const customer = await makeCustomer(app, partner);
    const { client } = await makeApiKey(app, customer, ['tests:read']);
    await staff.call(calls.createCustomerWebhook, { params: customer, body: await startReceiver() });
    await staff.call(calls.deleteCustomer, { params: customer });
    expect(await codeOf(client.send(calls.listInstruments))).toBe('not_signed_in');
  });
});

describe('adding an examinee', () => {
  const add = (params, body = {}) => staff.send(calls.addExaminee, { params, body: { ...person, ...body } });
  const signIn = ({ key }, url) =>
    app.anyone.send(calls.examSignIn, { body: { key, linkToken: url.split('#t=')[1], birthDate } });

  test('takes the next blank seat, and gives a link that signs in', async () => {
    const made = await newTest();
    await makeExaminee(app, made);
    const added = (await add(made)).json();
    expect(added).toMatchObject({ id: made.seats[1].id, number: 2, voidedLoginId: made.seats[1].loginId });
    expect(await staff.call(calls.getExamineeDetails, { params: added })).toMatchObject({
      ...person,
      kana: 'かくう はなこ',
    });
    expect((await signIn(made, added.url)).statusCode).toBe(200);
  });

  test('ends the slip that was printed for the blank seat only when asked to', async () => {
    const made = await newTest({ seats: 1 });
    const { items } = await staff.call(calls.issueLinks, {
      params: made,
      body: { from: 1, to: 1 },
    });
    expect(await codeOf(add(made))).toBe('seat_handed_out');
    const added = (await add(made, { voidsHandedOut: true })).json();
    expect(added.loginId).not.toBe(made.seats[0].loginId);
    expect((await signIn(made, items[0].url)).statusCode).toBe(401);
    expect((await signIn(made, added.url)).statusCode).toBe(200);
  });

  test('refuses a known address, a future birth date, a full test and a closed one', async () => {
    const made = await newTest({ seats: 2 });
    const { id } = (await add(made)).json();
    expect((await add(made, { email: 'HANAKO@example.com' })).json()).toMatchObject({
      code: 'examinee_present',
      examineeId: id,
    });
    expect(await codeOf(add(made, { birthDate: '2030-01-01' }))).toBe('invalid_input');
    const racing = await Promise.all([1, 2].map(() => codeOf(add(made, { email: null }))));
    expect(racing.sort()).toEqual(['no_blank_seat', undefined]);
    await staff.call(calls.closeOutTest, { params: made });
    expect(await codeOf(add(made, { email: null }))).toBe('test_over');
  });
});

describe('an idempotency key', () => {
  async function arrange() {
    const made = await newTest();
    const { token } = await makeApiKey(app, made.customer, ['examinees:invite']);
    const add = (body = { name: person.name }, key = 'application-1') =>
      inProcessClient(app.server, token, { headers: { 'idempotency-key': key } }).send(calls.addExaminee, {
        params: made,
        body,
      });
    return { made, add };
  }

  test('lets racing repeats add one person', async () => {
    const { made, add } = await arrange();
    const replies = await Promise.all([add(), add(), add(), add()]);
    expect(replies.map((reply) => [reply.statusCode, reply.json().number])).toEqual(Array(4).fill([201, 1]));
    expect(replies.filter((reply) => reply.headers['idempotent-replayed'])).toHaveLength(3);
    const { items } = await staff.call(calls.listExaminees, { params: made });
    expect(items.map(({ name }) => name)).toEqual([person.name, null, null]);
  });

  test('stands for one request, is not used up by a failure, and lasts a day', async () => {
    const { add } = await arrange();
    expect(await codeOf(add(person, 'two words'))).toBe('idempotency_key_invalid');
    expect(await codeOf(add({ ...person, birthDate: '2030-01-01' }))).toBe('invalid_input');
    expect((await add(person)).json().number).toBe(1);

    app.setClock('2027-03-02T09:59:00+09:00');
    await sweepIdempotencyKeys(app.services);
    expect(await codeOf(add())).toBe('idempotency_key_reused');
    app.setClock('2027-03-02T10:01:00+09:00');
    await sweepIdempotencyKeys(app.services);
    expect((await add()).json().number).toBe(2);
  });

  test("forgets an erased person's reply, and does not add them again", async () => {
    const { add } = await arrange();
    const added = (await add()).json();
    await erase(added, person.name);
    expect(
      JSON.stringify(await app.sql.selectFrom('idempotentRequests').select('reply').execute()),
    ).not.toContain(added.loginId);
    expect(await codeOf(add())).toBe('reply_not_kept');
  });

  async function signIn({ loginId }) {
    const { token } = await app.anyone.call(calls.signIn, { body: { loginId, password } });
    return inProcessClient(app.server, token, { headers: { 'idempotency-key': 'once' } });
  }
  const storedReplies = async () =>
    JSON.stringify(await app.sql.selectFrom('idempotentRequests').select('reply').execute());

  test('gives a secret again only to the sign-in that asked, and stores it encrypted', async () => {
    const customer = await makeCustomer(app, partner);
    const request = { params: customer, body: { name: '採用管理', scopes: ['examinees:invite'] } };
    const client = await signIn(customer);
    const made = await client.call(calls.createCustomerApiKey, request);

    expect(await client.call(calls.createCustomerApiKey, request)).toEqual(made);
    expect(await storedReplies()).not.toContain(made.token);
    expect(await codeOf((await signIn(customer)).send(calls.createCustomerApiKey, request))).toBe(
      'reply_not_kept',
    );
    expect((await client.call(calls.listCustomerApiKeys, { params: customer })).items).toHaveLength(1);
  });

  test("forgets an import's reply when someone whom it only skipped is erased", async () => {
    const { made, add } = await arrange();
    const added = (await add({ name: person.name, email: 'skipped@example.com' })).json();
    const client = await signIn(made.customer);
    const file = new File(
      [`氏名,メール\n${person.name},skipped@example.com\n別 人,b@example.com`],
      '名簿.csv',
    );
    const send = () => client.send(calls.importRoster, { params: made, query: { mode: 'add' }, file });

    expect((await send()).body).toContain(person.name);
    expect((await send()).body).toContain(person.name);
    expect(await storedReplies()).not.toContain(person.name);
    await erase(added, person.name);
    expect(await codeOf(send())).toBe('reply_not_kept');
  });
});

describe('a webhook', () => {
  async function listen(company, call = calls.createCustomerWebhook) {
    const receiver = await startReceiver();
    const webhook = await staff.call(call, { params: company, body: { url: receiver.url } });
    onTestFinished(() => app.sql.deleteFrom('webhooks').where('id', '=', webhook.id).execute());
    return Object.assign(receiver, webhook);
  }

  const logOf = async (params) => (await staff.call(calls.listCustomerWebhookDeliveries, { params })).items;

  /** A delivery with no job, which the test attempts itself. */
  async function arrange(status) {
    const customer = await makeCustomer(app, partner);
    const receiver = Object.assign(await listen(customer), { status });
    const { id } = await app.sql
      .insertInto('webhookDeliveries')
      .values({ webhookId: receiver.id, type: 'webhook.test', payload: '{}', createdAt: app.services.now() })
      .returning('id')
      .executeTakeFirstOrThrow();
    async function attempt({ isLast = false, services = app.services } = {}) {
      const retries = await deliverWebhook(services, { deliveryId: id }, { isLast }).then(
        () => false,
        () => true,
      );
      return { retries, ...(await logOf(customer))[0] };
    }
    return { id, customer, receiver, attempt };
  }

  test('tells the customer and its partner, signed, once every part has ended', async () => {
    const made = await newTest({ parts: [{ code: 'PFS' }, { code: 'MINI' }] });
    const listeners = [await listen(made.customer), await listen(partner, calls.createPartnerWebhook)];
    const sibling = await makeCustomer(app, partner);
    await listen(sibling);
    const examinee = await makeExaminee(app, made);
    await finishPart(examinee);
    expect(await logOf(made.customer)).toEqual([]);
    await finishPart(examinee, { part: examinee.parts[1] });
    await examinee.client.call(calls.finishPart, { params: examinee.parts[1], body: {} });

    await eventually(() => expect(listeners.map(({ requests }) => requests.length)).toEqual([1, 1]));
    await eventually(async () =>
      expect(await logOf(made.customer)).toMatchObject([{ state: 'delivered', status: 204 }]),
    );
    expect(await logOf(sibling)).toEqual([]);

    // The library refuses a timestamp far from its own clock.
    const clock = vi.spyOn(Date, 'now').mockReturnValue(app.services.now().getTime());
    onTestFinished(() => clock.mockRestore());
    for (const {
      secret,
      requests: [{ body, headers }],
    } of listeners) {
      expect(webhookPayloads['examinee.finished'].parse(new Webhook(secret).verify(body, headers))).toEqual({
        type: 'examinee.finished',
        timestamp: '2027-03-01T10:00:00.000+09:00',
        data: { examineeId: examinee.id, testId: made.id, customerId: made.customer.id },
      });
      const hmac = createHmac('sha256', Buffer.from(secret.replace('whsec_', ''), 'base64'));
      hmac.update(`${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`);
      expect(headers['webhook-signature']).toBe(`v1,${hmac.digest('base64')}`);
    }
    clock.mockRestore();

    await erase(examinee, '佐野 翼');
    expect(await logOf(made.customer)).toEqual([]);
  });

  test('is tried again by the queue, under the same id', async () => {
    const customer = await makeCustomer(app, partner);
    const receiver = Object.assign(await listen(customer), { status: 503 });
    const delivery = await staff.call(calls.testWebhook, { params: receiver });
    const skipPause = sql`
      update pgboss.job set start_after = now() where state = 'retry' and data ->> 'deliveryId' = ${delivery.id} returning id`;

    await eventually(() => expect(receiver.requests).toHaveLength(1));
    expect(await codeOf(staff.send(calls.resendWebhookDelivery, { params: delivery }))).toBe(
      'delivery_pending',
    );
    receiver.status = 200;
    await eventually(async () => expect((await skipPause.execute(app.sql)).rows).toHaveLength(1));
    await eventually(async () =>
      expect(await logOf(customer)).toMatchObject([{ state: 'delivered', attempts: 2 }]),
    );
    expect(receiver.requests.map(({ headers }) => headers['webhook-id'])).toEqual([delivery.id, delivery.id]);
  });

  test.each([
    { status: 302, isLast: false, state: 'pending', retries: true },
    { status: 410, isLast: false, state: 'failed', retries: false },
    { status: 500, isLast: true, state: 'failed', retries: false },
  ])('that gets $status (last try: $isLast) is $state', async ({ isLast, ...outcome }) => {
    const { attempt, receiver } = await arrange(outcome.status);
    expect(await attempt({ isLast })).toMatchObject(outcome);
    expect(receiver.requests).toHaveLength(1);
  });

  test('goes to the address that was checked, with no second lookup', async () => {
    const receiver = await startReceiver();
    const url = new URL(receiver.url.replace('127.0.0.1', 'receiver.invalid'));
    const resolve = async () => [{ address: '127.0.0.1', family: 4 }];
    expect(await post({ url, headers: {}, body: '{}' }, [url.hostname], resolve)).toMatchObject({
      status: 204,
    });
    expect(receiver.requests).toMatchObject([{ headers: { host: url.host } }]);
  });

  test('leaves a silent receiver alone for a minute', async () => {
    const { attempt, receiver } = await arrange(0);
    const giveUp = new AbortController();
    const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValue(giveUp.signal);
    const waiting = attempt();
    await eventually(() => expect(receiver.requests).toHaveLength(1));
    timeout.mockRestore();
    giveUp.abort();
    expect(await waiting).toMatchObject({ failure: 'timedOut', retries: true });

    receiver.status = 200;
    expect(await attempt()).toMatchObject({ failure: 'postponed', retries: true });
    app.setClock('2027-03-01T10:01:00+09:00');
    expect(await attempt()).toMatchObject({ state: 'delivered', attempts: 3 });
  });

  test('is not sent once the operator withdraws the exception, and can be sent again by hand', async () => {
    const { id, attempt, receiver } = await arrange(200);
    const services = { ...app.services, settings: { ...app.services.settings, webhookAllowedHosts: [] } };
    expect(await attempt({ services, isLast: true })).toMatchObject({
      state: 'failed',
      failure: 'notPublic',
    });
    expect(receiver.requests).toEqual([]);
    await staff.call(calls.resendWebhookDelivery, { params: { id } });
    await eventually(() => expect(receiver.requests).toHaveLength(1));
  });

  test('is taken up after a restore, and leaves the log after 30 days', async () => {
    const { customer } = await arrange(200);
    await sql`insert into restores (backed_up_at, restored_at) values (now(), now())`.execute(app.sql);
    await resumeAfterRestore(app.services);
    await eventually(async () => expect(await logOf(customer)).toMatchObject([{ state: 'delivered' }]));

    for (const [now, left] of [
      ['2027-03-31T09:59:00+09:00', 1],
      ['2027-03-31T10:01:00+09:00', 0],
    ]) {
      await sweepDeliveries({ ...app.services, now: () => new Date(now) });
      expect(await logOf(customer)).toHaveLength(left);
    }
  });

  test('needs an allowed address, and a company has five at most', async () => {
    const params = await makeCustomer(app, partner);
    const { url } = await startReceiver();
    const create = (typed) =>
      codeOf(staff.send(calls.createCustomerWebhook, { params, body: { url: typed } }));
    for (const typed of ['hook', url.replace('//', '//user:secret@')])
      expect(await create(typed)).toBe('invalid_input');
    const codes = await Promise.all(Array.from({ length: 7 }, () => create(url)));
    expect(codes.filter(Boolean)).toEqual(['too_many_webhooks', 'too_many_webhooks']);
  });
});

test('the OpenAPI document and its page describe every call, and load nothing', async () => {
  const { paths } = (await app.server.inject(openApiPath)).json();
  const operations = Object.values(paths).flatMap(Object.values);
  expect(operations.map(({ operationId }) => operationId).sort()).toEqual(Object.keys(calls).sort());
  expect(paths['/tests/{id}/examinees'].post).toMatchObject({
    tags: ['examinees:invite'],
    parameters: [{ name: 'id' }, { name: 'Idempotency-Key' }],
    requestBody: { content: { 'application/json': { schema: { required: ['name'] } } } },
    responses: {
      201: {
        content: {
          'application/json': { schema: { required: ['id', 'number', 'loginId', 'url', 'voidedLoginId'] } },
        },
      },
    },
  });

  const { body } = await app.server.inject(apiReferencePath);
  for (const name of Object.keys(calls)) expect(body).toContain(`id="${name}"`);
  expect(body).not.toMatch(/<script|<link|src=|href="http/);
});
