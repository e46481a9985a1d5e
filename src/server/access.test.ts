import { describe, expect, test } from 'vitest';
import { takesIdempotencyKey } from '../contract/call.ts';
import { calls } from '../contract/calls.ts';
import { scopes } from '../domain/access/abilities.ts';
import { makeAccessActors } from './test-support/access-actors.ts';
import { allows, rowOf } from './test-support/access-table.ts';
import { clientOf, makeApiKey } from './test-support/accounts.ts';
import { exampleRequests } from './test-support/examples.ts';
import { makeExaminee } from './test-support/factories.ts';
import { allowingLoopback } from './test-support/receiver.ts';
import { startTestApp } from './test-support/test-app.ts';

// Every call of the contract, by every kind of caller, on its own tenant and on others.
// Who is allowed comes from docs/developing/access.md, so a wrong ability in the code fails here.

const app = await startTestApp(allowingLoopback);
const { own, sibling, foreign, tenants, reach, actors, watchAudit } = await makeAccessActors(app);

// For each scope, a key of the partner with that one alone, and a key with all the others.
const keyWith = (granted) => makeApiKey(app, own.partner, granted, calls.createPartnerApiKey);
const keys = { only: {}, allBut: { undefined: await keyWith([...scopes]) } };
for (const scope of scopes) {
  keys.only[scope] = await keyWith([scope]);
  keys.allBut[scope] = await keyWith(scopes.filter((other) => other !== scope));
}

const requestFor = exampleRequests(app);

async function expectAllowed(client, call, request) {
  const logged = await watchAudit();
  const response = await client.send(call, request);
  expect(response.statusCode, response.body).toBe(call.output ? (call.status ?? 200) : 204);
  expect(await logged()).toEqual(call.audit ? [call.audit] : []);
  return response;
}

async function expectRefused(client, call, request, status, code) {
  const logged = await watchAudit();
  const response = await client.send(call, request);
  expect(response.statusCode, response.body).toBe(status);
  expect(response.json().code).toBe(code);
  expect(await logged()).toEqual([]);
}

const openCalls = Object.entries(calls).filter(([, call]) => rowOf(call).callers.includes('anyone'));
const examCalls = Object.entries(calls).filter(([, call]) => rowOf(call).callers.includes('examinee'));
const staffCalls = Object.entries(calls).filter(
  ([, call]) => !rowOf(call).callers.some((caller) => caller === 'anyone' || caller === 'examinee'),
);

test.each(openCalls)('%s is open to anyone', async (name, call) => {
  await expectAllowed(app.anyone, call, await requestFor(name, { tenant: own }));
});

describe.each(staffCalls)('%s', (name, call) => {
  test('refuses the signed-out and examinees', async () => {
    const request = await requestFor(name, { tenant: own, actor: actors[0] });
    await expectRefused(app.anyone, call, request, 401, 'not_signed_in');
    await expectRefused(own.examinee.client, call, request, 401, 'not_signed_in');
  });

  test.each(actors)('$role $duty', async (actor) => {
    for (const tenant of call.path.includes(':') ? Object.values(tenants) : [own]) {
      const request = await requestFor(name, { tenant, actor });
      const client = await clientOf(app, actor);
      if (!allows(call, actor)) {
        await expectRefused(client, call, request, 403, 'forbidden');
      } else if (!reach[actor.role].includes(tenant)) {
        await expectRefused(client, call, request, 404, 'not_found');
      } else {
        const { body } = await expectAllowed(client, call, request);
        for (const other of Object.values(tenants).filter((each) => !reach[actor.role].includes(each))) {
          for (const { id } of [other.customer, other.test, other.examinee]) expect(body).not.toContain(id);
        }
      }
    }
  });

  test('an API key needs its scope, and stays in its company', async () => {
    const { scope } = rowOf(call);
    await expectRefused(keys.allBut[scope].client, call, {}, 403, 'forbidden');
    if (!scope) return;

    const { client } = keys.only[scope];
    await expectAllowed(client, call, await requestFor(name, { tenant: own, actor: actors[1] }));
    if (!call.path.includes(':')) return;
    const abroad = await requestFor(name, { tenant: foreign, actor: actors[1] });
    await expectRefused(client, call, abroad, 404, 'not_found');
  });
});

test.each(Object.entries(calls).filter(([, call]) => takesIdempotencyKey(call)))(
  '%s is done once under an idempotency key',
  async (name, call) => {
    const actor = actors.find((each) => allows(call, each));
    const request = await requestFor(name, { tenant: own, actor });
    const client = await clientOf(app, actor, { 'idempotency-key': name });
    const first = await expectAllowed(client, call, request);
    // This ends the sign-in, so its repeat is refused like any call after it.
    if (call === calls.signOut) return expectRefused(client, call, request, 401, 'not_signed_in');

    const repeat = await expectAllowed(client, { ...call, audit: 'request.replayed' }, request);
    expect(repeat.body).toBe(first.body);
  },
);

let nextSeat = 2;

describe.each(examCalls)('%s', (name, call) => {
  test("works only for an examinee, on their own test's parts", async () => {
    const examinee = await makeExaminee(app, own.test, { seat: nextSeat++ });
    const request = await requestFor(name, { tenant: own, examinee });

    await expectRefused(app.anyone, call, request, 401, 'not_signed_in');
    for (const actor of actors)
      await expectRefused(await clientOf(app, actor), call, request, 401, 'not_signed_in');
    for (const other of call.path.includes(':id') ? [sibling, foreign] : []) {
      await expectRefused(
        examinee.client,
        call,
        { ...request, params: other.examinee.part },
        404,
        'not_found',
      );
    }
    await expectAllowed(examinee.client, call, request);
  });
});
