import { expect, test } from 'vitest';
import { isStaffCall } from '../../../contract/call.ts';
import { calls } from '../../../contract/calls.ts';
import { readPages } from '../../../documents/pdf/read-pdf.test-support.ts';
import { can } from '../../../domain/access/abilities.ts';
import { aliases } from '../../compat/aliases.ts';
import { aliasCaller, bearer } from '../../compat/caller.test-support.ts';
import { examples as aliasExamples } from '../../compat/examples.test-support.ts';
import { clientOf, makeActor, tokenOf } from '../../test-support/accounts.ts';
import { exampleRequests } from '../../test-support/examples.ts';
import { makeTenant } from '../../test-support/tenants.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { insertAssignment } from '../accounts/viewer-queries.ts';
import { updateSeat } from './queries.ts';

// An ID and a birth date together sign an examinee in, so no call may give a viewer both.

const app = await startTestApp();
const tenant = await makeTenant(app);
const { partner, customer, test: made } = tenant;
const ids = { partnerId: partner.id, customerId: customer.id };
const requestFor = exampleRequests(app);

const viewers = [
  await makeActor(app, { ...ids, role: 'partner', duty: 'viewer', customerId: null }),
  await makeActor(app, { ...ids, role: 'customer', duty: 'viewer' }),
];
for (const { accountId } of viewers) await insertAssignment(app.sql, { ...ids, accountId, testId: made.id });
const owner = await makeActor(app, { ...ids, role: 'customer', duty: 'owner' });

await updateSeat(app.sql, tenant.examinee.id, { birthDate: '1999-11-23' });
/** Matches that birth date, however it is written. */
const birthDate = /(1999|平成11)\D?11\D?23/;

async function textOf({ headers, body, rawPayload }) {
  if (headers['content-type'] !== 'application/pdf') return body;
  return (await readPages(new Uint8Array(rawPayload))).map(({ text }) => text).join('\n');
}

/** Whether a viewer may make the call. Changes to its own sign-in are left out, since they would end the walk. */
const isWalked = (viewer, call) =>
  isStaffCall(call) && can(viewer, call.access) && (call.access !== 'session.use' || call.method === 'GET');

/** Makes every call and old path that `viewer` may, as `actor`, and names those whose reply has a birth date. */
async function findBirthDates(viewer, actor) {
  const replies = [];
  for (const [name, call] of Object.entries(calls)) {
    if (!isWalked(viewer, call)) continue;
    const request = await requestFor(name, { tenant, actor });
    replies.push([name, await (await clientOf(app, actor)).send(call, request)]);
  }
  const caller = aliasCaller(app, bearer(await tokenOf(app, actor)));
  for (const [name, { standsFor }] of Object.entries(aliases)) {
    const path = name.split('/api/')[1];
    for (const [index, call] of standsFor.entries()) {
      if (!isWalked(viewer, call)) continue;
      const example = [aliasExamples[path]].flat()[index];
      const response = await caller.send(path, await example({ app, tenant }));
      const file = response.headers['content-type']?.includes('json') && response.json().file_path;
      replies.push([path, file ? await caller.open(file) : response]);
    }
  }

  const found = [];
  for (const [name, response] of replies) {
    if (actor === viewer) expect(response.statusCode, name).toBeLessThan(300);
    // A random key or id may hold the same digits.
    if (birthDate.test((await textOf(response)).replace(/[\da-f-]{20,}/g, ''))) found.push(name);
  }
  return found;
}

test("an owner finds the birth date in a viewer's calls, so the search below can find it", async () => {
  expect(await findBirthDates(viewers[1], owner)).toEqual(
    expect.arrayContaining([
      'listExaminees',
      'getExaminee',
      'downloadReport',
      'downloadCertificate',
      'test/getTestDetail',
    ]),
  );
});

test.each(viewers)("no call gives a $role's viewer a birth date", async (viewer) => {
  expect(await findBirthDates(viewer, viewer)).toEqual([]);
});

test('a viewer can neither read nor search out an ID that alone opens its seat', async () => {
  const client = await clientOf(app, viewers[1]);
  const [finished, open] = made.seats;
  const replies = [
    await client.call(calls.listExaminees, { params: made }),
    await client.call(calls.searchExaminees, {}),
    await client.call(calls.getExaminee, { params: open }),
  ];
  expect(JSON.stringify(replies)).toContain(finished.loginId);
  expect(JSON.stringify(replies)).not.toContain(open.loginId);

  const totals = async ({ loginId }) => [
    (await client.call(calls.listExaminees, { params: made, query: { search: loginId } })).total,
    (await client.call(calls.searchExaminees, { query: { loginId } })).total,
  ];
  expect([await totals(finished), await totals(open)]).toEqual([
    [1, 1],
    [0, 0],
  ]);
});
