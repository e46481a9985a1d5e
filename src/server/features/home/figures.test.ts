import { expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { clientOf, makeActor } from '../../test-support/accounts.ts';
import { finishPart, makeCustomer, makeExaminee, makeTest } from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { billingOn } from '../invoices/billing.test-support.ts';

// Today is 2027-03-01.
const app = await startTestApp();
const billing = billingOn(app);

const monthsOf = async (client) => (await client.call(calls.getMonthlyFigures)).months;
const signedIn = async (role, duty, partnerId = null, customerId = null) =>
  clientOf(app, await makeActor(app, { role, duty, partnerId, customerId }));

test('the figures equal the execution counts, the ledger and the invoices, month by month in Tokyo', async () => {
  const customer = await makeCustomer(app);
  const { partner } = customer;
  const endsAt = '2027-05-01T00:00:00+09:00';
  const made = await makeTest(app, { seats: 5, endsAt }, customer);
  await finishPart(
    await makeExaminee(app, await makeTest(app, { seats: 2 }, await makeCustomer(app, partner))),
  );
  await finishPart(await makeExaminee(app, await makeTest(app, { seats: 1 })));

  await billing.setIssuer();
  await billing.setPrices(partner, { PFS: 1000, MINI: 500 });
  const voided = await billing.issue(partner);
  await app.admin.call(calls.voidInvoice, { params: voided, body: { reason: '単価の誤り' } });
  const invoice = await billing.issue(partner);

  app.setClock('2027-03-31T23:59:59+09:00');
  await finishPart(await makeExaminee(app, made));
  app.setClock('2027-04-01T00:00:00+09:00');
  await finishPart(await makeExaminee(app, made, { seat: 1 }));
  const admin = await signedIn('admin', 'owner');
  const owner = await signedIn('partner', 'owner', partner.id);
  await owner.call(calls.closeOutTest, { params: made });
  await admin.call(calls.purchaseLicences, { params: partner, body: { code: 'PFS', quantity: -4 } });

  const months = await monthsOf(owner);
  expect(months.map(({ month }) => month).join()).toMatch(/^2026-05,(.{7},){10}2027-04$/);
  expect(months.slice(-3)).toMatchObject([
    { finishedCount: 0, reservedCount: 0, purchasedCount: 0, invoicedYen: 0 },
    { finishedCount: 2, reservedCount: 7, invoicedYen: invoice.total },
    { finishedCount: 1, reservedCount: -3, purchasedCount: -4, invoicedYen: 0 },
  ]);

  const query = { from: '2027-03-01', to: '2027-03-31' };
  const { sums } = await owner.call(calls.listExecutionCounts, { params: partner, query });
  expect(sums.finishedInPeriod).toBe(months[10].finishedCount);
  const ledgerSum = async (kind) => {
    const { items } = await admin.call(calls.listLedger, { query: { ...query, kind } });
    return items.reduce((sum, { quantity }) => sum + quantity, 0);
  };
  expect((await monthsOf(admin))[10]).toEqual({
    month: '2027-03',
    finishedCount: await ledgerSum('use'),
    reservedCount: await ledgerSum('reserve'),
    purchasedCount: await ledgerSum('purchase'),
    invoicedYen: invoice.total,
  });

  expect((await monthsOf(await signedIn('partner', 'setup', partner.id)))[10]).toEqual({
    ...months[10],
    invoicedYen: null,
  });
  expect((await monthsOf(await signedIn('customer', 'owner', partner.id, customer.id)))[10]).toEqual({
    month: '2027-03',
    finishedCount: 1,
    reservedCount: 5,
    purchasedCount: null,
    invoicedYen: null,
  });
});
