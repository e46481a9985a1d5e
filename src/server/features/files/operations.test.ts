import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { makeActor } from '../../test-support/accounts.ts';
import { makeCustomer } from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { logoFile, storedNames, textFile } from './files.test-support.ts';
import { openFile, removeFilesOf, storeFile } from './operations.ts';
import { findStoredFile, listRemovals } from './queries.ts';
import { storageKey, sweepFiles } from './removal.ts';

const app = await startTestApp();
const customer = await makeCustomer(app);
const owner = { partnerId: customer.partner.id, customerId: customer.id };
const actor = await makeActor(app, { role: 'partner', duty: 'owner', ...owner, customerId: null });
const context = { ...app.services, transaction: (work) => app.services.db.as(actor, work) };

const file = {
  ...owner,
  purpose: 'test',
  name: 'a.txt',
  contentType: 'text/plain',
  content: Buffer.from('a'),
};
const store = (fields = {}) => storeFile(context, { ...file, ...fields }, async (_, id) => id);
const find = (id) => findStoredFile(app.sql, id, app.services.now());
const pending = () => app.sql.selectFrom('pendingFiles').select('id').execute();
const namesOf = async (id) => (await storedNames(app)).filter((name) => name.startsWith(id));
const expectRemoved = (id) => expect.poll(() => namesOf(id), { timeout: 20_000 }).toEqual([]);

test('a stream is stored with its size and its examinees', async () => {
  const seatIds = [randomUUID()];
  const id = await store({ content: Readable.from(['架空', 'a']), seatIds });
  expect(await find(id)).toMatchObject({ size: 7, seatIds });
  expect(await text(await openFile(context, id))).toBe('架空a');
  expect(await pending()).toEqual([]);
});

test('a transaction that fails leaves nothing behind', async () => {
  let fileId = '';
  const refuse = async (_, id) => {
    fileId = id;
    throw new Error('Refused');
  };
  await expect(storeFile(context, file, refuse)).rejects.toThrow('Refused');
  expect(await find(fileId)).toBeUndefined();
  expect(await pending()).toEqual([]);
  await expectRemoved(fileId);
});

test('content that fails halfway leaves nothing behind', async () => {
  async function* halfway() {
    yield 'a';
    throw new Error('Cut off');
  }
  const before = await storedNames(app);
  await expect(store({ content: Readable.from(halfway()) })).rejects.toThrow('Cut off');
  expect(await pending()).toEqual([]);
  expect(await storedNames(app)).toEqual(before);
});

test('what a crash leaves is swept, once it cannot be an upload in progress', async () => {
  let transactions = 0;
  const dying = {
    ...context,
    transaction: (work) =>
      transactions++ === 0 ? context.transaction(work) : Promise.reject(new Error('Dead')),
  };
  await expect(storeFile(dying, file, async () => {})).rejects.toThrow('Dead');
  const [{ id }] = await pending();
  await writeFile(
    path.join(app.services.settings.dataDir, 'files', `${storageKey(id)}.${randomUUID()}.part`),
    'a',
  );
  const kept = await store();

  await sweepFiles(app.services);
  expect(await pending()).toEqual([{ id }]);
  expect(await namesOf(id)).toHaveLength(2);

  app.setClock('2027-03-01T16:00:00+09:00');
  await sweepFiles(app.services);
  await expectRemoved(id);
  expect(await namesOf(kept)).toEqual([kept]);
});

test('a file cannot be found from its expiry on, and is then swept', async () => {
  const id = await store({ expiresAt: new Date('2027-03-02T00:00:00+09:00') });
  await sweepFiles(app.services);
  expect(await find(id)).toBeDefined();

  app.setClock('2027-03-02T00:00:00+09:00');
  expect(await find(id)).toBeUndefined();
  await sweepFiles(app.services);
  await expectRemoved(id);
});

test('a file that cannot be removed keeps no other, and is tried until it is gone', async () => {
  const ids = await Promise.all(Array.from({ length: 9 }, () => store({ expiresAt: app.services.now() })));
  const stuck = ids.slice(0, 5);
  const { storage } = app.services;
  const { remove } = storage;
  const refusing = vi.spyOn(storage, 'remove').mockImplementation(async (key) => {
    if (stuck.some((id) => key === storageKey(id))) throw new Error('Refused');
    await remove(key);
  });
  onTestFinished(() => refusing.mockRestore());
  const log = { error: vi.fn() };

  await expect(sweepFiles({ ...app.services, log })).rejects.toThrow('Refused');
  expect((await storedNames(app)).filter((name) => ids.includes(name)).sort()).toEqual(stuck.sort());
  expect(log.error.mock.calls.map(([{ fileId }]) => fileId).sort()).toEqual(stuck);

  refusing.mockRestore();
  await sweepFiles(app.services);
  expect((await storedNames(app)).filter((name) => ids.includes(name))).toEqual([]);
  expect(await listRemovals(app.sql)).toEqual([]);
});

test("a customer's files go together, and only if the transaction commits", async () => {
  const { client } = customer.partner;
  const spared = await store();
  const leaving = await makeCustomer(app, customer.partner);
  const { id } = await client.call(calls.attachToCustomer, { params: leaving, file: textFile() });
  await client.call(calls.setCustomerLogo, { params: leaving, file: await logoFile() });

  const undone = context.transaction(async (tx) => {
    await removeFilesOf(context, tx, customer.id);
    throw new Error('Undone');
  });
  await expect(undone).rejects.toThrow('Undone');
  await context.transaction((tx) => removeFilesOf(context, tx, leaving.id));

  expect(await client.call(calls.getCustomerLogo, { params: leaving })).toEqual({ url: null });
  await expectRemoved(id);
  expect(await find(spared)).toBeDefined();
  expect(await namesOf(spared)).toEqual([spared]);
});
