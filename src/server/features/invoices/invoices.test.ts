import { parse } from 'csv-parse/sync';
import { sql } from 'kysely';
import { beforeEach, expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { readPages } from '../../../documents/pdf/read-pdf.test-support.ts';
import { makeActor } from '../../test-support/accounts.ts';
import { makePartner } from '../../test-support/factories.ts';
import { makeTenant } from '../../test-support/tenants.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { billingOn } from './billing.test-support.ts';

const app = await startTestApp();
const { admin } = app;
const { setIssuer, issuerEdit, setPrices, pricesEdit, purchase, issuing, issue } = billingOn(app);

beforeEach(() => setIssuer());

async function partnerWith(quantity, fields = {}) {
  const partner = await makePartner(app, { licences: { PFS: quantity }, ...fields });
  await setPrices(partner, { PFS: 1000 });
  return partner;
}

/** Writes a purchase straight to the ledger, because moving the clock would expire the sign-ins. */
function purchaseAt(createdAt, { id: partnerId }, quantity) {
  const entry = { partnerId, code: 'PFS', kind: 'purchase', reason: 'purchased', quantity, createdAt };
  return app.sql.insertInto('licenceEntries').values(entry).execute();
}

const refusal = async (partner, month) =>
  (await admin.send(calls.issueInvoice, await issuing(partner, month))).json();
const voiding = (params) => admin.send(calls.voidInvoice, { params, body: { reason: '単価の誤り' } });
const pdfText = async (params) =>
  (await readPages((await admin.send(calls.downloadInvoicePdf, { params })).rawPayload))[0].text;
const quantities = (invoice) => invoice.lines.map((line) => line.quantity);

test('an invoice bills purchases, shows usage, and prints all that a qualified invoice must', async () => {
  const { partner } = await makeTenant(app, await partnerWith(33, { name: '=架空販売' }));
  await setPrices(partner, { PFS: 1235 });
  await purchase(partner, 1);
  const invoice = await issue(partner);

  expect(invoice).toMatchObject({
    dueOn: '2027-04-30',
    taxes: [{ taxRate: 10, subtotal: 41_990, tax: 4199 }],
    total: 46_189,
    usage: [{ code: 'PFS', usedCount: 1 }],
  });
  const text = await pdfText(invoice);
  const required = ['架空検査出版株式会社', 'T9999999999999', '2027/03/01', 'ライセンス', '=架空販売御中'];
  for (const part of [...required, '10%対象41,990円4,199円', '46,189円']) expect(text).toContain(part);

  const csv = await partner.client.send(calls.downloadInvoiceCsv, { params: invoice });
  const rows = parse(csv.rawPayload, { bom: true, columns: true });
  expect(rows.map((row) => [row.区分, row.金額, row.請求先])).toEqual([
    ['購入', '40755', "'=架空販売"],
    ['購入', '1235', "'=架空販売"],
    ['消費税', '4199', "'=架空販売"],
  ]);
});

test('a long recipient and many lines are printed whole, over several pages', async () => {
  const name = '髙﨑架空人材開発'.repeat(15);
  const partner = await partnerWith(0, { name });
  const address = { postcode: '530-0001', prefecture: '大阪府', address1: '架空市4-5', address2: '架空ビル' };
  await app.sql.updateTable('partners').set(address).where('id', '=', partner.id).execute();
  for (let count = 0; count < 40; count++) await purchaseAt('2027-03-01T09:00:00+09:00', partner, 1000);

  const pdf = await admin.send(calls.downloadInvoicePdf, { params: await issue(partner) });
  const pages = await readPages(pdf.rawPayload);
  const text = pages.map((page) => page.text).join('');
  expect(pages.length).toBeGreaterThan(1);
  expect(text).toContain(`${name}御中〒530-0001大阪府架空市4-5架空ビル`);
  expect(text.match(/1,000,000円/g)).toHaveLength(40);
});

test("a month is Tokyo's", async () => {
  const partner = await partnerWith(0);
  await purchaseAt('2026-11-30T23:59:59.999+09:00', partner, 1);
  await purchaseAt('2026-12-01T00:00:00+09:00', partner, 2);
  await purchaseAt('2027-01-01T00:00:00+09:00', partner, 4);
  const december = () => admin.call(calls.listMonthInvoices, { query: { month: '2026-12' } });

  expect((await december()).items).toMatchObject([{ state: 'draft', billedCount: 2, total: 2200 }]);
  expect(quantities(await issue(partner, '2026-12'))).toEqual([2]);
  const { items, unbilledMonths } = await december();
  expect(items).toMatchObject([{ state: 'issued' }]);
  expect(unbilledMonths.slice(0, 2)).toEqual(['2026-11', '2027-01']);
});

test('racing requests bill each purchase once, under numbers without gaps', async () => {
  const requests = [];
  for (const quantity of [1, 2, 3]) requests.push(await issuing(await partnerWith(quantity)));
  const responses = await Promise.all(
    [...requests, ...requests, ...requests].map((request) => admin.send(calls.issueInvoice, request)),
  );

  const outcomes = responses.map((response) => response.json().code ?? 'issued').sort();
  expect(outcomes).toEqual([...Array(3).fill('issued'), ...Array(6).fill('nothing_to_invoice')]);
  const numbers = await app.sql.selectFrom('invoices').select('number').orderBy('number').execute();
  expect(numbers).toEqual(numbers.map((_, index) => ({ number: index + 1 })));
});

test('a purchase after the draft was read stops the issue, and one after the issue gets its own invoice', async () => {
  const partner = await partnerWith(10);
  const stale = await issuing(partner);
  await purchase(partner, 5);
  expect((await admin.send(calls.issueInvoice, stale)).json().code).toBe('invoice_draft_changed');

  expect(quantities(await issue(partner))).toEqual([10, 5]);
  await purchase(partner, 2);
  expect(quantities(await issue(partner))).toEqual([2]);
});

test('licences taken back are refunded at the price and rate that were billed', async () => {
  const partner = await partnerWith(0);
  await purchaseAt('2027-02-10T10:00:00+09:00', partner, 10);
  await purchase(partner, 2);
  await purchase(partner, -5);
  expect(await refusal(partner)).toMatchObject({ code: 'purchase_not_invoiced', month: '2027-02' });

  const february = await issue(partner, '2027-02');
  await setPrices(partner, { PFS: 3000 });
  await setIssuer({ taxRate: 12 });
  const march = await issue(partner);

  expect(march.lines).toMatchObject([
    { quantity: 2, amount: 6000, taxRate: 12 },
    { quantity: -2, amount: -6000, taxRate: 12 },
    { quantity: -3, amount: -3000, taxRate: 10, refunds: { date: '2027-02-10' } },
  ]);
  expect(march).toMatchObject({ total: -3300, dueOn: null });
  const text = await pdfText(march);
  for (const part of ['返還請求書', 'ご返金額（税込）3,300円', '2027/02/10']) expect(text).toContain(part);
  expect(text).not.toContain('架空銀行');

  expect((await voiding(february)).json()).toMatchObject({ code: 'invoice_refunded', number: march.number });
  expect([(await voiding(march)).statusCode, (await voiding(february)).statusCode]).toEqual([204, 204]);
});

test('a price or a rate that is changed for later purchases leaves the earlier ones theirs, until it is corrected', async () => {
  const partner = await partnerWith(10);
  const terms = async () => {
    const { content } = await admin.call(calls.getInvoiceDraft, {
      params: partner,
      query: { month: '2027-03' },
    });
    return content.lines.map(({ unitPrice, taxRate }) => [unitPrice, taxRate]);
  };
  const change = async (PFS, taxRate, appliesToUnbilled) => {
    const { params, body } = await pricesEdit(partner, { PFS });
    await admin.call(calls.savePrices, { params, body: { ...body, appliesToUnbilled } });
    await setIssuer({ taxRate, appliesToUnbilled });
  };

  await change(2000, 12, false);
  await purchase(partner, 1);
  await change(3000, 15, false);
  await purchase(partner, 1);
  await setIssuer({ taxRate: 15, note: '住所だけの変更' });
  expect(await terms()).toEqual([
    [1000, 10],
    [2000, 12],
    [3000, 15],
  ]);
  await voiding(await issue(partner));
  expect(await terms()).toEqual([
    [1000, 10],
    [2000, 12],
    [3000, 15],
  ]);

  await change(3000, 15, true);
  expect(await terms()).toEqual(Array(3).fill([3000, 15]));
});

test('an issued invoice never changes, and the database sees to it', async () => {
  const partner = await partnerWith(10);
  const invoice = await issue(partner);
  const printed = await pdfText(invoice);
  await setPrices(partner, { PFS: 1 });
  await setIssuer({ name: '別の名称', taxRate: 5 });
  await app.sql.updateTable('partners').set({ name: '改名' }).where('id', '=', partner.id).execute();

  expect(await admin.call(calls.getInvoice, { params: invoice })).toEqual(invoice);
  expect(await pdfText(invoice)).toBe(printed);
  for (const statement of [
    "update invoices set content = '{}'",
    'delete from invoices',
    'delete from invoice_voids',
  ]) {
    await expect(sql.raw(statement).execute(app.sql)).rejects.toThrow('append-only');
  }
  const copy = sql`
    insert into invoices (number, partner_id, content, created_at)
    select 999, partner_id, content, created_at from invoices where id = ${invoice.id}`;
  await expect(copy.execute(app.sql)).rejects.toThrow('billed_entries_pkey');
});

test('a wrong invoice is voided and reissued, and both are kept', async () => {
  const partner = await partnerWith(10);
  const wrong = await issue(partner);
  await voiding(wrong);
  expect((await voiding(wrong)).json().code).toBe('invoice_already_void');
  await setPrices(partner, { PFS: 900 });
  await issue(partner);

  expect((await partner.client.call(calls.listPartnerInvoices, { params: partner })).items).toMatchObject([
    { number: wrong.number + 1, total: 9900, replaces: [wrong.number], voided: null },
    { number: wrong.number, total: 11_000, voided: { on: '2027-03-01', reason: '単価の誤り' } },
  ]);
  expect(await pdfText(wrong)).toContain('無効');
});

test('a missing price or issuer is refused with the remedy, and a price of 0 is a price', async () => {
  const partner = await makePartner(app, { licences: { PFS: 1 } });
  expect(await refusal(partner)).toMatchObject({ code: 'price_missing', instrument: 'PFS' });
  await setPrices(partner, { PFS: 0 });
  await app.sql.updateTable('invoiceIssuer').set({ details: null }).execute();
  expect((await refusal(partner)).detail).toContain('「発行者情報」で');

  await setIssuer();
  expect(await issue(partner)).toMatchObject({ total: 0, dueOn: null });
});

test("the issuer's numbers are read as people type them, and checked", async () => {
  await setIssuer({ registrationNumber: 'ｔ９-9999-9999-9999', postcode: '１０００００１' });
  const { issuer } = await admin.call(calls.getIssuer);
  expect(issuer).toMatchObject({ registrationNumber: 'T9999999999999', postcode: '100-0001' });
  await expect(setIssuer({ registrationNumber: 'T1234567890123' })).rejects.toThrow('検査用数字');
});

test('the later of two edits is told', async () => {
  const partner = await makePartner(app);
  const edits = [
    [calls.saveIssuer, await issuerEdit()],
    [calls.savePrices, await pricesEdit(partner, { PFS: 1 })],
  ];
  for (const [call, request] of edits) {
    await admin.call(call, request);
    expect((await admin.send(call, request)).json().code).toBe('edit_conflict');
  }
});

test("with no condition, only a partner's owner reads invoices, and only its own", async () => {
  const { partner, customer } = await makeTenant(app, await partnerWith(30));
  const { id } = await issue(partner);
  await issue(await partnerWith(1));
  const seenBy = async (role, duty, customerId = null) => {
    const actor = await makeActor(app, { role, duty, partnerId: partner.id, customerId });
    return app.services.db.as(actor, (tx) => tx.selectFrom('invoices').select('id').execute());
  };

  expect(await seenBy('partner', 'owner')).toEqual([{ id }]);
  expect(await seenBy('partner', 'setup')).toEqual([]);
  expect(await seenBy('customer', 'owner', customer.id)).toEqual([]);
});
