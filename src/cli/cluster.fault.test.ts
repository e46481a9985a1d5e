import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readEntries } from '../documents/zip/read-zip.test-support.ts';
import { readSettings } from '../server/platform/settings.ts';
import { openStorage } from '../server/platform/storage/open-storage.ts';
import { startObjectStore, startPostgres } from '../server/test-support/own-servers.ts';
import { makeScratch } from '../server/test-support/scratch.ts';
import {
  expectNothingLost,
  finishedTest,
  keepAnswering,
  openTest,
  serve,
  sitDown,
} from './sittings.test-support.ts';

const postgres = startPostgres();
const bucket = await startObjectStore();
const patiently = { timeout: 240_000, interval: 20 };
const reportCount = 100;

test('a bucket keeps whole files only', async () => {
  const storage = await openStorage(readSettings(bucket));
  // The file is larger than two parts of a multipart upload.
  const large = randomBytes(11 * 1024 * 1024);
  async function* breaking() {
    yield randomBytes(large.length);
    throw new Error('connection lost');
  }

  await storage.put('a/b', Readable.from([large]));
  await expect(storage.put('a/b', Readable.from(breaking()))).rejects.toThrow('connection lost');
  expect((await buffer(await storage.open('a/b'))).equals(large)).toBe(true);
  await storage.remove('a/b');
  await storage.remove('a/b');
  expect(await storage.open('a/b')).toBeNull();
});

test('two web processes and two workers outlive the death of any, and of PostgreSQL', {
  timeout: 1_200_000,
}, async () => {
  const { variables, remove } = await makeScratch(postgres.url);
  onTestFinished(remove);
  // Each process has a folder of its own, as on separate machines.
  const start = (ROLE) =>
    serve({ ...variables, ...bucket, ROLE, DATA_DIR: `${variables.DATA_DIR}/${crypto.randomUUID()}` });
  const webs = await Promise.all([start('web'), start('web')]);
  const workers = await Promise.all([start('worker'), start('worker')]);
  expect((await fetch(`${workers[0].url}/login`)).status).toBe(404);

  const { token, ...finished } = await finishedTest(webs[0], reportCount);
  const open = await openTest(webs[1], 8);
  const crowd = [];
  for (const loginId of open.loginIds) {
    crowd.push({ ...(await sitDown(webs[0], open.key, loginId)), seq: 0, answers: {} });
  }
  const readiness = async ({ url }) => (await fetch(`${url}/readyz`)).status;

  async function replace(processes, index, role) {
    await processes[index].stop('SIGKILL');
    processes[index] = await start(role);
  }
  const faults = [
    () => replace(webs, 0, 'web'),
    () => replace(webs, 1, 'web'),
    // Both workers are killed, so that the one which holds the job is among them.
    () => Promise.all([replace(workers, 0, 'worker'), replace(workers, 1, 'worker')]),
    async () => {
      postgres.crash();
      expect(await readiness(webs[0])).toBe(503);
      expect(await webs[0].api('GET', `/tests/${open.id}`, { token })).toMatchObject({ code: 'unavailable' });
      postgres.start();
    },
  ];

  for (const fault of faults) {
    const { id } = await webs[0].api('POST', `/tests/${finished.id}/report-batches`, {
      token,
      body: { format: 'zip' },
    });
    const hasState = async (state) =>
      (await webs[1].api('GET', `/report-batches/${id}`, { token })).state === state;
    await vi.waitUntil(() => hasState('running'), patiently);

    const enough = new AbortController();
    const seqs = crowd.map(({ seq }) => seq);
    const answering = crowd.map((person, index) => keepAnswering(webs[index % 2], person, enough.signal));
    await vi.waitUntil(() => crowd.every(({ seq }, index) => seq > seqs[index]), patiently);
    await fault();
    enough.abort();
    await Promise.all(answering);

    for (const server of [...webs, ...workers])
      await vi.waitUntil(async () => (await readiness(server)) === 200, patiently);
    await Promise.all(crowd.map((person, index) => expectNothingLost(webs[(index + 1) % 2], person)));
    await vi.waitUntil(() => hasState('done'), { ...patiently, interval: 500 });
    const file = await fetch(`${webs[1].url}/api/v1/report-batches/${id}/file`, {
      headers: { authorization: `Bearer ${token}` },
    });
    expect(await readEntries(Buffer.from(await file.arrayBuffer()))).toHaveLength(reportCount);
  }

  const client = new pg.Client(variables.DATABASE_URL);
  await client.connect();
  const { rowCount } = await client
    .query("select from stored_files where purpose = 'reportBatch'")
    .finally(() => client.end());
  expect(rowCount).toBe(faults.length);
});
