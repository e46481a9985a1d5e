import { expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import {
  finishPart,
  makeCustomer,
  makeExaminee,
  makePartner,
  makeTest,
} from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';

const app = await startTestApp();
const partner = await makePartner(app, { name: 'ウメ販売' });
await makePartner(app, { name: 'あおい販売', licences: { PFS: 1999 } });
const customer = await makeCustomer(app, partner, { name: 'サクラ工業' });
await makeCustomer(app, partner, { name: 'けやき商事' });

const autumn = await makeTest(app, { name: 'あき', seats: 4 }, customer);
const spring = await makeTest(app, { name: 'ハル', seats: 9 }, customer);
await makeTest(app, { name: 'ふゆ', seats: 2 }, customer);
await finishPart(await makeExaminee(app, autumn));
await partner.client.call(calls.closeOutTest, { params: spring });

const names = ({ items }) => items.map(({ name }) => name).join(' ');

test.each([
  [{ sort: 'name' }, 'あき ハル ふゆ'],
  [{ sort: 'seats', order: 'desc' }, 'ハル あき ふゆ'],
  [{ sort: 'seats', order: 'desc', pageSize: 2, page: 2 }, 'ふゆ'],
  [{ sort: 'finishedCount', order: 'desc', pageSize: 1 }, 'あき'],
  [{ sort: 'remainingCount' }, 'ハル ふゆ あき'],
  [{ search: 'はる' }, 'ハル'],
])('tests asked for with %o are %s', async (query, expected) => {
  expect(names(await partner.client.call(calls.listTests, { params: customer, query }))).toBe(expected);
});

test('customers and partners sort by name in either kana, and by their counts', async () => {
  const customers = (query) => partner.client.call(calls.listCustomers, { params: partner, query });
  const partners = (query) => app.admin.call(calls.listPartners, { query });

  expect(names(await customers({ sort: 'name' }))).toBe('けやき商事 サクラ工業');
  expect(names(await customers({ sort: 'remainingCount', order: 'desc' }))).toBe('サクラ工業 けやき商事');
  expect(names(await partners({ sort: 'name', order: 'desc' }))).toBe('ウメ販売 あおい販売');
  expect(names(await partners({ sort: 'purchasedCount' }))).toBe('あおい販売 ウメ販売');
  expect(names(await partners({ sort: 'sellableCount' }))).toBe('ウメ販売 あおい販売');
});
