import { expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { makeCustomer } from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { updateCustomer } from '../customers/queries.ts';
import { storedNames, textFile } from './files.test-support.ts';

const app = await startTestApp();

async function arrange() {
  const customer = await makeCustomer(app);
  const { partner } = customer;
  const clients = { admin: app.admin, partner: partner.client, customer: await app.signIn(customer.loginId) };
  const toCustomer = (sender, file = textFile()) =>
    clients[sender].call(calls.attachToCustomer, { params: customer, file });
  const toPartner = () => app.admin.call(calls.attachToPartner, { params: partner, file: textFile() });
  return { customer, partner, clients, toCustomer, toPartner };
}

const statusOf = async (client, call, params) => (await client.send(call, { params })).statusCode;
const openedAt = async ({ id }) =>
  (await app.sql.selectFrom('attachments').select('openedAt').where('id', '=', id).executeTakeFirstOrThrow())
    .openedAt;

test.each(['説明会資料（第２回）.pdf', "𠮷岡's 100% \ufa19.html", `${'a'.repeat(200)}.svg`])(
  '%s comes back under its name, as a download',
  async (name) => {
    const { clients, toCustomer } = await arrange();
    const file = await toCustomer('partner', new File(['<p>架空</p>'], name, { type: 'text/html' }));

    const { body, headers } = await clients.customer.send(calls.downloadAttachment, { params: file });
    expect(body).toBe('<p>架空</p>');
    expect(headers).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': expect.stringMatching(/^attachment;/),
      'content-length': '13',
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    });
    expect(decodeURIComponent(headers['content-disposition'].split("UTF-8''")[1])).toBe(name);
  },
);

test('files are listed newest first, or by name, size or whether they were opened', async () => {
  const { customer, clients, toCustomer } = await arrange();
  const opened = await toCustomer('partner', new File(['12'], 'b.txt'));
  await toCustomer('partner', new File(['123'], 'A.txt'));
  await toCustomer('partner', new File(['1'], 'c.txt'));
  await clients.customer.send(calls.downloadAttachment, { params: opened });

  async function initials(query) {
    const { items } = await clients.customer.call(calls.listCustomerAttachments, { params: customer, query });
    return items.map(({ name }) => name[0]).join('');
  }
  expect(await initials({})).toBe('cAb');
  expect(await initials({ sort: 'name' })).toBe('Abc');
  expect(await initials({ sort: 'size' })).toBe('cbA');
  expect(await initials({ sort: 'openedAt', order: 'desc' })).toBe('bcA');
});

test("only the recipient's first download marks a file as opened", async () => {
  const { clients, toCustomer, toPartner } = await arrange();
  const deliveries = [
    { file: await toPartner(), others: ['admin'], recipient: 'partner' },
    { file: await toCustomer('partner'), others: ['admin', 'partner'], recipient: 'customer' },
    { file: await toCustomer('customer'), others: ['admin', 'customer'], recipient: 'partner' },
  ];

  for (const { file, others, recipient } of deliveries) {
    const download = async (role) =>
      expect((await clients[role].send(calls.downloadAttachment, { params: file })).statusCode).toBe(200);
    for (const role of others) await download(role);
    expect(await openedAt(file)).toBeNull();

    for (const instant of ['2027-03-01T10:05:00+09:00', '2027-03-01T10:10:00+09:00']) {
      app.setClock(instant);
      await download(recipient);
    }
    expect(await openedAt(file)).toEqual(new Date('2027-03-01T10:05:00+09:00'));
  }
});

test('each list holds its own files, newest first, with what the caller may do', async () => {
  const { customer, partner, clients, toCustomer, toPartner } = await arrange();
  const [fromAdmin, fromPartner, fromCustomer] = [
    await toPartner(),
    await toCustomer('partner'),
    await toCustomer('customer'),
  ];

  const received = (from) =>
    clients.partner.call(calls.listPartnerAttachments, { params: partner, query: { from } });
  expect((await received('anyone')).items).toMatchObject([
    { ...fromCustomer, senderName: '架空商事', isForCaller: true, canDelete: true },
    { ...fromAdmin, senderName: null, isForCaller: true, canDelete: false },
  ]);
  expect((await received('admin')).items).toMatchObject([fromAdmin]);
  expect(
    (await clients.customer.call(calls.listCustomerAttachments, { params: customer })).items,
  ).toMatchObject([
    { ...fromCustomer, isForCaller: false, canDelete: true },
    { ...fromPartner, senderName: '架空パートナー', isForCaller: true, canDelete: false },
  ]);
});

test("a customer never gets the admin's file for its partner", async () => {
  const { clients, toPartner } = await arrange();
  expect(await statusOf(clients.customer, calls.downloadAttachment, await toPartner())).toBe(404);
});

test('a recipient cannot delete what came from above', async () => {
  const { clients, toCustomer, toPartner } = await arrange();
  expect(await statusOf(clients.partner, calls.deleteAttachment, await toPartner())).toBe(403);
  expect(await statusOf(clients.customer, calls.deleteAttachment, await toCustomer('partner'))).toBe(403);
});

test('without its flag a customer still receives files, and sends none', async () => {
  const { customer, clients, toCustomer } = await arrange();
  await updateCustomer(app.sql, customer.id, { allowsFileUpload: false });
  await expect(toCustomer('customer')).rejects.toThrow('forbidden');
  expect(await statusOf(clients.customer, calls.downloadAttachment, await toCustomer('partner'))).toBe(200);
});

test('a deleted file leaves the list at once, and then storage', async () => {
  const { clients, toCustomer } = await arrange();
  const file = await toCustomer('partner');
  expect(await storedNames(app)).toContain(file.id);

  await clients.partner.call(calls.deleteAttachment, { params: file });
  expect(await statusOf(clients.customer, calls.downloadAttachment, file)).toBe(404);
  await expect.poll(() => storedNames(app), { timeout: 20_000 }).not.toContain(file.id);
});
