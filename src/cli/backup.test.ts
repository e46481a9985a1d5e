import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { sql } from 'kysely';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { calls } from '../contract/calls.ts';
import { backUpNightly } from '../server/features/backups/nightly.ts';
import { restore } from '../server/features/backups/restore.ts';
import { storageKey } from '../server/features/files/removal.ts';
import { sumSeatCounts } from '../server/features/housekeeping/operations.ts';
import { migrations } from '../server/migrations/migrations.ts';
import { openArchive } from '../server/platform/backup/read-archive.ts';
import { dumpRows, listTables } from '../server/platform/backup/tables.ts';
import { writeArchive } from '../server/platform/backup/write-archive.ts';
import { withSnapshot } from '../server/platform/database/snapshot.ts';
import { readSettings } from '../server/platform/settings.ts';
import { makeApiKey } from '../server/test-support/accounts.ts';
import { finishPart, makeExaminee, makeTest } from '../server/test-support/factories.ts';
import { allowingLoopback, startReceiver } from '../server/test-support/receiver.ts';
import { makeScratch } from '../server/test-support/scratch.ts';
import { password, startTestApp } from '../server/test-support/test-app.ts';
import { mochiaji } from './mochiaji.test-support.ts';
import { serve } from './sittings.test-support.ts';

const folder = mkdtempSync(path.join(tmpdir(), 'mochiaji-backups-'));
afterAll(() => rmSync(folder, { recursive: true }));
const app = await startTestApp({ BACKUP_DIR: folder, BACKUPS_KEPT: '2', ...allowingLoopback });
const { log } = app.services;

const made = await makeTest(app);
const apiKey = await makeApiKey(app, made.customer, ['results:read']);
const { url: hook } = await startReceiver();
await made.staff.call(calls.createCustomerWebhook, { params: made.customer, body: { url: hook } });
const finished = await makeExaminee(app, made, { profile: { familyName: '𠮷岡"(,\\)' } });
await finishPart(finished);
await app.anyone.send(calls.signIn, {
  body: { loginId: made.customer.partner.loginId, password: 'Wr0ngpass' },
});
const roster = new File(['番号,メモ1\n3,"一行目\n二行目\u2028"'], '名簿.csv');
await made.staff.call(calls.importRoster, { params: made, file: roster });
await vi.waitUntil(
  () =>
    app.sql.selectFrom('webhookDeliveries').select('id').where('state', '=', 'delivered').executeTakeFirst(),
  30_000,
);
// A bulk job that only the table knows of, as after a restore.
const { partnerId, customerId } = await app.sql.selectFrom('tests').selectAll().executeTakeFirstOrThrow();
const {
  rows: [batch],
} = await sql`
  insert into report_batches (partner_id, customer_id, test_id, account_id, format, seat_ids, total, created_at, updated_at)
  select ${partnerId}, ${customerId}, ${made.id}, id, 'pdf', ${[finished.id]}, 1, ${app.services.now()}, '2099-01-01'
  from accounts limit 1
  returning id
`.execute(app.sql);

// The archive is made while someone is answering.
const answering = await makeExaminee(app, made, { seat: 1 });
await answering.client.call(calls.startPart, { params: answering.part });
// The counts are folded first, or the job that does so each minute would make their rows differ from the archive's.
await sumSeatCounts(app.services);
for (const name of ['mochiaji-2027-01-01.zip', 'mochiaji-2027-01-02.zip', 'notes.txt'])
  writeFileSync(path.join(folder, name), '');
let isDone = false;
const backingUp = backUpNightly(app.services).finally(() => {
  isDone = true;
});
for (let seq = 1; !isDone; seq++) {
  await answering.client.call(calls.saveAnswers, {
    params: answering.part,
    body: { seq, answers: { 1: (seq % 5) + 1 } },
  });
  await new Promise((resolve) => setTimeout(resolve, 50));
}
await backingUp;
const kept = readdirSync(folder).sort();
const archive = path.join(folder, 'mochiaji-2027-03-01.zip');

const run = async (args, variables) => (await mochiaji(args, variables)).exited;

async function emptyTarget(serverUrl?: string) {
  const scratch = await makeScratch(serverUrl);
  onTestFinished(scratch.remove);
  return scratch.variables;
}

function contentsOf(variables) {
  return withSnapshot(readSettings(variables), log, async (client) => {
    await client.query("set local timezone = 'UTC'");
    const contents = {};
    for (const table of await listTables(client)) {
      contents[table] = [];
      for await (const lines of dumpRows(client, table)) contents[table].push(...lines.trimEnd().split('\n'));
      contents[table].sort();
    }
    return contents;
  });
}

test('the nightly backup keeps the newest archives, and leaves other files alone', () => {
  expect(kept).toEqual(['mochiaji-2027-01-02.zip', 'mochiaji-2027-03-01.zip', 'notes.txt']);
});

// With TEST_DATABASE_URL this goes from a server to the embedded engine, and back to a server.
test('a live backup restores whole, twice over, and pending work is taken up', {
  timeout: 600_000,
}, async () => {
  const [between, target] = [await emptyTarget(''), await emptyTarget()];
  const second = path.join(folder, 'second.zip');
  expect(await run(['restore', archive], between)).toEqual({
    code: 0,
    output: expect.stringContaining('消去'),
  });
  expect((await run(['backup', second], between)).code).toBe(0);
  expect((await run(['restore', second], target)).code).toBe(0);

  const { dataDir, databaseUrl } = app.services.settings;
  const original = await contentsOf({ DATA_DIR: dataDir, DATABASE_URL: databaseUrl });
  const changing = { restores: expect.anything(), sittings: expect.anything(), seats: expect.anything() };
  const ended = {
    staff_sessions: [],
    exam_sessions: [],
    known_browsers: [],
    failure_counts: [],
    sign_in_attempts: [],
  };
  expect(original.sign_in_attempts).not.toEqual([]);
  expect(await contentsOf(target)).toEqual({ ...original, ...changing, ...ended });

  const { api, url } = await serve(target);
  const { token } = await api('POST', '/sign-in', {
    body: { loginId: made.customer.partner.loginId, password },
  });
  for (const params of [finished, made.seats[2]]) {
    expect(await api('GET', `/examinees/${params.id}`, { token })).toEqual(
      await made.staff.call(calls.getExaminee, { params }),
    );
  }
  expect((await api('GET', `/tests/${made.id}/examinees`, { token: apiKey.token })).total).toBe(3);
  const { items } = await api('GET', `/tests/${made.id}/roster-uploads`, { token });
  const file = await fetch(`${url}/api/v1/roster-uploads/${items[0].id}/file`, {
    headers: { authorization: `Bearer ${token}` },
  });
  expect(await file.text()).toBe(await roster.text());
  const isDone = async () => (await api('GET', `/report-batches/${batch.id}`, { token })).state === 'done';
  await vi.waitUntil(isDone, { timeout: 110_000, interval: 200 });
});

test("an earlier release's archive is migrated, a failure leaves the target empty, and a full target is refused", async () => {
  const variables = await emptyTarget();
  const restoreWith = (script) =>
    restore(readSettings(variables), log, archive, { ...migrations, '9999-later': script });

  await expect(restoreWith('select 1 / 0')).rejects.toThrow('division by zero');
  await restoreWith('create table later as select count(*) from seats');
  await expect(restoreWith('select')).rejects.toThrow('すでにデータがあります');
  expect((await contentsOf(variables)).later).toEqual(['"(3)"']);
});

test('storage that holds a file from after the backup is refused until that is moved away', async () => {
  const variables = await emptyTarget();
  const later = path.join(variables.DATA_DIR, 'files', storageKey(randomUUID()));
  mkdirSync(path.dirname(later), { recursive: true });
  writeFileSync(later, '架空の名簿');
  const restoring = () => restore(readSettings(variables), log, archive, migrations);

  await expect(restoring()).rejects.toThrow('バックアップにないファイルが1件');
  rmSync(later);
  await restoring();
});

test("storage that is not the installation's own fails the doctor and the backup", async () => {
  const variables = await emptyTarget();
  await restore(readSettings(variables), log, archive, migrations);
  expect((await run(['doctor'], variables)).code).toBe(0);
  rmSync(path.join(variables.DATA_DIR, 'files/stored'), { recursive: true });

  const tablesOnly = path.join(variables.DATA_DIR, 'tables.zip');
  for (const args of [['doctor'], ['backup', tablesOnly]]) {
    expect(await run(args, variables)).toEqual({ code: 1, output: expect.stringContaining('同じ保存先') });
  }
  expect(existsSync(tablesOnly)).toBe(true);
});

test('a damaged or newer archive is refused before anything is touched', async () => {
  const bytes = readFileSync(archive);
  const flipped = Buffer.from(bytes);
  flipped[bytes.indexOf('一行目')] ^= 1;
  const file = path.join(folder, 'bad.zip');
  const settings = readSettings({ DATA_DIR: path.join(folder, 'untouched') });

  for (const damaged of [flipped, bytes.subarray(0, -100), Buffer.from('text')]) {
    writeFileSync(file, damaged);
    await expect(restore(settings, log, file, migrations)).rejects.toThrow('壊れています');
  }
  const { manifest, close } = await openArchive(archive);
  close();
  await writeArchive(file, { ...manifest, migrations: [...manifest.migrations, '9999-later'] }, []);
  await expect(restore(settings, log, file, migrations)).rejects.toThrow('より新しい版');
  expect(existsSync(settings.dataDir)).toBe(false);
});

test('a backup that fails on either side leaves no file', async () => {
  async function* breaking() {
    yield 'half';
    throw new Error('connection lost');
  }
  const before = readdirSync(folder);
  const entries = (content) => [{ name: 'a', content, compress: true }];
  await expect(writeArchive(path.join(folder, 'x.zip'), {}, entries(breaking()))).rejects.toThrow(
    'connection lost',
  );
  await expect(
    writeArchive(path.join(folder, 'none/x.zip'), {}, entries([readFileSync(archive)])),
  ).rejects.toThrow('ENOENT');
  expect(readdirSync(folder)).toEqual(before);
});

test('an interrupted backup leaves neither half an archive nor a copy of the database', async () => {
  // A bucket that answers slowly keeps the backup at work until the signal has come.
  const bucket = createServer((_, response) => setTimeout(() => response.end('bytes'), 300));
  await once(bucket.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void bucket.close());
  const { dataDir, databaseUrl = '' } = app.services.settings;
  const before = readdirSync(folder);

  const backup = await mochiaji(['backup', path.join(folder, 'cut.zip')], {
    DATA_DIR: dataDir,
    DATABASE_URL: databaseUrl,
    S3_ENDPOINT: `http://127.0.0.1:${bucket.address().port}`,
    S3_BUCKET: 'files',
    S3_ACCESS_KEY_ID: 'id',
    S3_SECRET_ACCESS_KEY: 'secret',
  });
  await once(bucket, 'request');
  expect(await backup.stop()).toEqual({ code: 1, output: expect.stringContaining('中断しました') });
  expect(readdirSync(folder)).toEqual(before);
  if (!databaseUrl) expect(readdirSync(path.join(dataDir, 'database/copies'))).toEqual([]);
});
