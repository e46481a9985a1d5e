import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { afterAll, afterEach, expect, onTestFinished, test } from 'vitest';
import { calls } from '../contract/calls.ts';
import { packPictures } from '../domain/instruments/read-pack.ts';
import { createApp } from '../server/app.ts';
import { backUp } from '../server/features/backups/back-up.ts';
import { restore } from '../server/features/backups/restore.ts';
import { textFile } from '../server/features/files/files.test-support.ts';
import { storageKey } from '../server/features/files/removal.ts';
import { pictureKey, storeInstalledPictures } from '../server/features/instruments/pictures.ts';
import { writeJournal } from '../server/features/journal/write.ts';
import { migrations } from '../server/migrations/migrations.ts';
import { journalFolder } from '../server/platform/backup/journal.ts';
import { readSettings } from '../server/platform/settings.ts';
import { folderStorage } from '../server/platform/storage/folder-storage.ts';
import { filesFolder, openStorage } from '../server/platform/storage/open-storage.ts';
import { makeApiKey } from '../server/test-support/accounts.ts';
import { finishPart, makeExaminee, makeTest } from '../server/test-support/factories.ts';
import { holdJobs } from '../server/test-support/held-jobs.ts';
import { startObjectStore } from '../server/test-support/own-servers.ts';
import { makeScratch } from '../server/test-support/scratch.ts';
import { startTestApp } from '../server/test-support/test-app.ts';
import { journalIn, mochiaji } from './mochiaji.test-support.ts';

const store = await startObjectStore();

// A proxy in front of the store plays the documented policy, and the outages.
let outage: 'silent' | 'down' | 'cutOff' | 'readOnly' | null = 'silent';
const refusedByPolicy = [];
const proxy = createServer((incoming, reply) => {
  const { method, url, headers } = incoming;
  if (outage === 'silent') return;
  if (outage === 'down') return void incoming.socket.destroy();
  if (outage === 'cutOff')
    return void reply.writeHead(200, { 'content-length': 9 }).write('a', () => reply.destroy());

  const needsMore = /[?&](uploads|uploadId)\b/.test(url);
  if (needsMore) refusedByPolicy.push(url);
  if (needsMore || (outage === 'readOnly' && method !== 'GET'))
    return void reply.writeHead(403).end('<Error><Code>AccessDenied</Code></Error>');
  const onward = request(store.S3_ENDPOINT + url, { method, headers }, (answer) => {
    answer.pipe(reply.writeHead(answer.statusCode, answer.headers));
  });
  incoming.pipe(onward.on('error', () => reply.destroy()));
});
await once(proxy.listen(0, '127.0.0.1'), 'listening');
afterAll(() => proxy.close().closeAllConnections());
afterEach(() => {
  outage = null;
});
const bucket = { ...store, S3_ENDPOINT: `http://127.0.0.1:${proxy.address().port}` };

const folder = mkdtempSync(path.join(tmpdir(), 'mochiaji-bucket-'));
afterAll(() => rmSync(folder, { recursive: true }));

// The app starts while the bucket is silent.
const app = await startTestApp({ ...bucket, LOG_LEVEL: 'silent' });
outage = 'down';
const { storage, settings, log } = app.services;
const made = await makeTest(app);
const { staff, customer } = made;
const direct = await openStorage(readSettings(store));
const isStored = async (key) => Boolean((await direct.open(key))?.destroy());

async function importRoster(text) {
  await staff.call(calls.importRoster, { params: made, file: new File([text], '名簿.csv') });
  return app.sql.selectFrom('storedFiles').select('id').where('name', '=', '名簿.csv').execute();
}

test('without its bucket a process starts and serves an exam, and stores the pictures later', async () => {
  await finishPart(await makeExaminee(app, made));
  const { id, pack } = await app.sql
    .selectFrom('instruments')
    .selectAll()
    .where('code', '=', 'PFS')
    .executeTakeFirstOrThrow();
  const [name] = packPictures(pack);
  expect((await app.anyone.send(calls.getPicture, { params: { id, name } })).statusCode).toBe(200);

  outage = null;
  await storeInstalledPictures(app.services);
  expect(await isStored(pictureKey(id, name))).toBe(true);
});

test('Get, Put, Delete and ListBucket are enough to store a large file and to erase a person', async () => {
  const large = randomBytes(11 * 1024 * 1024);
  await storage.put('large', Readable.from([large]));
  expect((await buffer(await storage.open('large'))).equals(large)).toBe(true);

  await importRoster('番号,氏名\n2,鰆野 翼');
  const files = await importRoster('番号,メモ1\n2,二次面接');
  expect(files).toHaveLength(2);
  await staff.call(calls.eraseExaminee, {
    params: made.seats[1],
    body: { name: '鰆野 翼', reason: '本人の請求' },
  });
  for (const { id } of files)
    await expect.poll(() => isStored(storageKey(id)), { timeout: 60_000 }).toBe(false);
  expect(refusedByPolicy).toEqual([]);
});

test.each(['down', 'silent'] as const)(
  'a bucket that is %s gives 503, and a key can still be revoked',
  async (kind) => {
    const params = await staff.call(calls.attachToCustomer, { params: customer, file: textFile() });
    const key = await makeApiKey(app, customer, ['results:read']);
    outage = kind;
    const replies = await Promise.all([
      staff.send(calls.attachToCustomer, { params: customer, file: textFile() }),
      staff.send(calls.downloadAttachment, { params }),
      staff.send(calls.revokeApiKey, { params: key }),
      expect(storage.remove('any')).rejects.toThrow('The bucket cannot be used'),
      expect(storage.list('any')).rejects.toThrow('The bucket cannot be used'),
    ]);
    expect(replies.slice(0, 3).map(({ statusCode }) => statusCode)).toEqual([503, 503, 204]);

    const revocation = expect.objectContaining({ kind: 'apiKeyRevoked', subjectId: key.id });
    expect(await journalIn(folderStorage(filesFolder(settings)))).toContainEqual(revocation);
    outage = null;
    await writeJournal(app.services);
    expect(await journalIn(direct)).toContainEqual(revocation);
  },
);

test("a download that breaks off is the bucket's failure", async () => {
  outage = 'cutOff';
  await expect(storage.open('any').then(buffer)).rejects.toThrow('The bucket cannot be used');
});

test('with only an archive and the bucket left, a restore erases again, and finishes the removal', async () => {
  const [roster] = await importRoster('番号,氏名\n3,鮎川 一');
  const archive = path.join(folder, 'all.zip');
  await backUp(settings, log, archive);
  holdJobs(app);
  await staff.call(calls.eraseExaminee, {
    params: made.seats[2],
    body: { name: '鮎川 一', reason: '本人の請求' },
  });
  for (const lost of [folder, filesFolder(settings)])
    rmSync(path.join(lost, journalFolder), { recursive: true, force: true });

  const scratch = await makeScratch();
  const target = readSettings({ ...scratch.variables, ...bucket, LOG_LEVEL: 'error' });
  expect(await restore(target, log, archive, migrations)).toMatchObject({
    replayed: { erasedPeople: 1, removedFiles: 1 },
    journal: { foundIn: [`s3://files/${journalFolder}`], missedIn: [] },
  });
  const { close } = await createApp(target);
  onTestFinished(() => close().finally(scratch.remove));
  await expect.poll(() => isStored(storageKey(roster.id)), { timeout: 60_000 }).toBe(false);
});

test("without keys in the settings, the SDK's own are used, and the doctor names what is lacking", async () => {
  const { S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY, ...keyless } = bucket;
  const [full, empty] = [path.join(folder, 'credentials'), path.join(folder, 'empty')];
  writeFileSync(
    full,
    `[default]\naws_access_key_id=${S3_ACCESS_KEY_ID}\naws_secret_access_key=${S3_SECRET_ACCESS_KEY}\n`,
  );
  writeFileSync(empty, '');
  const isolated = {
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_CONFIG_FILE: empty,
    AWS_SHARED_CREDENTIALS_FILE: empty,
  };
  async function finding(variables) {
    const doctor = await mochiaji(['doctor'], { DATA_DIR: folder, ...keyless, ...isolated, ...variables });
    return (await doctor.exited).output.split('\n').find((line) => line.includes('] ファイル'));
  }

  expect(await finding({ AWS_SHARED_CREDENTIALS_FILE: full })).toMatch(/^\[正常]/);
  expect(
    await finding({ AWS_ACCESS_KEY_ID: S3_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY: S3_SECRET_ACCESS_KEY }),
  ).toMatch(/^\[正常]/);
  expect(await finding({})).toMatch(/^\[異常].*S3_ACCESS_KEY_ID/);
  outage = 'readOnly';
  expect(await finding({ AWS_SHARED_CREDENTIALS_FILE: full })).toMatch(/^\[異常].*s3:DeleteObject/);
});
