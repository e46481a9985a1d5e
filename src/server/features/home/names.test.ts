import { expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { clientOf, makeActor } from '../../test-support/accounts.ts';
import { makeCustomer, makePartner, makeTest } from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';

const app = await startTestApp();
const partner = await makePartner(app);
const [own, sibling, foreign] = [
  await makeCustomer(app, partner),
  await makeCustomer(app, partner),
  await makeCustomer(app),
];
for (const [table, { id }, name] of [
  ['partners', partner, 'サクラ販売'],
  ['customers', own, 'さくら'],
  ['customers', sibling, 'あおばサクラ'],
  ['customers', foreign, 'さくら100%'],
]) {
  await app.sql.updateTable(table).set({ name }).where('id', '=', id).execute();
}
const ownTest = await makeTest(app, { name: '桜 さくら採用' }, own);
await makeTest(app, { name: '隣のサクラ採用' }, sibling);
const deleted = await makeTest(app, { name: '消したさくら' }, own);
await app.admin.call(calls.deleteTest, { params: deleted, body: { name: '' } });

async function namesFor(client, query) {
  const { partners, customers, tests } = await client.call(calls.searchNames, { query });
  return [...partners, ...customers, ...tests].map(({ name }) => name).sort();
}

test('each account finds the companies and tests that it may open, in any width or kana', async () => {
  const query = { search: 'ｻｸﾗ' };
  const ofPartner = ['あおばサクラ', 'さくら', '桜 さくら採用', '隣のサクラ採用'];
  expect(await namesFor(app.admin, query)).toEqual([...ofPartner, 'さくら100%', 'サクラ販売'].sort());
  expect(await namesFor(partner.client, query)).toEqual(ofPartner);

  const company = { partnerId: partner.id, customerId: own.id };
  const owner = await makeActor(app, { role: 'customer', duty: 'owner', ...company });
  expect(await namesFor(await clientOf(app, owner), query)).toEqual(['桜 さくら採用']);

  const viewer = await makeActor(app, { role: 'customer', duty: 'viewer', ...company });
  expect(await namesFor(await clientOf(app, viewer), query)).toEqual([]);
  await app.sql
    .insertInto('testViewers')
    .values({ ...company, accountId: viewer.accountId, testId: ownTest.id })
    .execute();
  expect(await namesFor(await clientOf(app, viewer), query)).toEqual(['桜 さくら採用']);
});

test('an exact name comes first, a wildcard is only text, and a cut list says so', async () => {
  const query = { search: 'さくら', only: 'companies' };
  expect(await partner.client.call(calls.searchNames, { query })).toMatchObject({
    customers: [{ id: own.id, partnerName: 'サクラ販売' }, { id: sibling.id }],
    tests: [],
    hasMore: false,
  });
  expect(await namesFor(app.admin, { search: '%' })).toEqual(['さくら100%']);

  for (const wave of [1, 2, 3, 4, 5, 6]) await makeTest(app, { name: `第${wave}期` }, own);
  const { tests, hasMore } = await partner.client.call(calls.searchNames, { query: { search: '期' } });
  expect([tests.length, hasMore]).toEqual([5, true]);
});
