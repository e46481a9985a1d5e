import { expect, onTestFinished, test, vi } from 'vitest';
import { readPages, withoutSpace } from '../documents/pdf/read-pdf.test-support.ts';
import { answersOf, profileBody } from '../server/test-support/factories.ts';
import { startPgBouncer, startPostgres } from '../server/test-support/own-servers.ts';
import { makeScratch, onServer } from '../server/test-support/scratch.ts';
import { mochiaji } from './mochiaji.test-support.ts';
import { openTest, serve, sitDown } from './sittings.test-support.ts';

// PostgreSQL as hosts set it up: a plain owner, a pooler, TLS, and grants of their own.

const postgres = startPostgres();
const pooled = await startPgBouncer();
const patiently = { timeout: 100_000, interval: 200 };

async function installation() {
  const { variables, remove } = await makeScratch(postgres.url);
  onTestFinished(remove);
  return variables;
}

const as = (username, url) => Object.assign(new URL(url), { username }).href;
const run = async (args, variables) => (await mochiaji(args, variables)).exited;
const readiness = async ({ url }) => (await fetch(`${url}/readyz`)).status;

async function download({ url }, path, token) {
  const response = await fetch(`${url}/api/v1${path}`, { headers: { authorization: `Bearer ${token}` } });
  return readPages(new Uint8Array(await response.arrayBuffer()));
}

/** From a partner's licences to scored PDFs, with everyone answering at once and the servers taking turns. */
async function doMainJob(servers) {
  const people = 12;
  const [first] = servers;
  const { token, ...made } = await openTest(first, people);
  await Promise.all(
    made.loginIds.map(async (loginId, index) => {
      const serverFor = (step) => servers[(index + step) % servers.length];
      const { part, ...person } = await sitDown(serverFor(0), made.key, loginId);
      for (const seq of [1, 2, 3]) {
        const body = {
          seq,
          answers: answersOf(Array.from({ length: 12 * seq }, (_, n) => ((n + index) % 5) + 1)),
        };
        expect(await serverFor(seq).api('PATCH', `${part}/answers`, { ...person, body })).toEqual({ seq });
      }
      await serverFor(4).api('POST', `${part}/finish`, person);
    }),
  );

  const { items } = await first.api('GET', `/tests/${made.id}/examinees`, { token });
  expect(items.map(({ status }) => status)).toEqual(Array(people).fill('finished'));
  const [page] = await download(first, `/examinees/${items[0].id}/report.pdf`, token);
  expect(withoutSpace(page.text)).toContain(profileBody.familyName + profileBody.givenName);
  expect(page.text).toMatch(/\d\d\.\d/);

  const batch = await first.api('POST', `/tests/${made.id}/report-batches`, {
    token,
    body: { format: 'pdf' },
  });
  const path = `/report-batches/${batch.id}`;
  await vi.waitUntil(async () => (await first.api('GET', path, { token })).state === 'done', patiently);
  expect(await download(first, `${path}/file`, token)).toHaveLength(people);
}

async function expectCleanStop(server) {
  const { code, output } = await server.stop();
  expect([code, output.split('\n').filter((line) => /^\{"level":[456]0/.test(line))]).toEqual([0, []]);
}

test('the main job is done by a plain owner', async () => {
  const variables = await installation();
  const server = await serve(variables);
  await doMainJob([server]);
  expect(await readiness(server)).toBe(200);
  expect((await run(['doctor'], variables)).code).toBe(0);
  await expectCleanStop(server);
});

test('the main job, a backup and a restore are done through PgBouncer, by processes that start together', async () => {
  const direct = await installation();
  const variables = { ...direct, DATABASE_URL: pooled(direct.DATABASE_URL) };
  const servers = await Promise.all([serve(variables), serve(variables)]);
  await doMainJob(servers);
  expect(await run(['doctor'], variables)).toEqual({
    code: 0,
    output: expect.stringContaining('プーラー経由'),
  });

  const file = `${direct.DATA_DIR}/all.zip`;
  expect((await run(['backup', file], variables)).code).toBe(0);
  for (const server of servers) await expectCleanStop(server);
  // The pooler's sessions live on, and would keep a lock that outlasts its transaction.
  expect(await onServer(direct.DATABASE_URL, "select from pg_locks where locktype = 'advisory'")).toEqual([]);

  const other = await installation();
  expect((await run(['restore', file], { ...other, DATABASE_URL: pooled(other.DATABASE_URL) })).code).toBe(0);
  expect(await onServer(other.DATABASE_URL, 'select from results')).toHaveLength(12);
});

test('a database whose owner may not take the restricted role is called faulty, and a start mends it', async () => {
  const variables = await installation();
  const broken = await serve(variables);
  const { token, id } = await openTest(broken, 1);
  // What the first migration alone leaves on PostgreSQL 16 and later.
  await onServer(postgres.url, 'revoke mochiaji_tenant from mochiaji');

  expect(await readiness(broken)).toBe(503);
  expect(await run(['doctor'], variables)).toEqual({
    code: 1,
    output: expect.stringContaining('grant mochiaji_tenant to mochiaji'),
  });
  await broken.stop();

  const mended = await serve(variables);
  expect(await readiness(mended)).toBe(200);
  expect(await mended.api('GET', `/tests/${id}`, { token })).toMatchObject({ id });
});

test('an owner who may not create roles is given statements that work', async () => {
  await onServer(postgres.superuserUrl, 'create role "plain-owner" login createdb');
  const { variables, remove } = await makeScratch(as('plain-owner', postgres.url));
  onTestFinished(remove);

  const refusal = await run(['serve'], variables);
  const [, statements] = /次を実行してください: (.*)/.exec(refusal.output);
  expect(await run(['doctor'], variables)).toEqual({ code: 1, output: expect.stringContaining(statements) });

  await onServer(postgres.superuserUrl, statements);
  expect((await openTest(await serve(variables), 1)).loginIds).toHaveLength(1);
});

test("a host's default grants give another role nothing, even when it claims to be an admin", async () => {
  const variables = await installation();
  const { DATABASE_URL } = variables;
  await onServer(
    DATABASE_URL,
    `create role anon login;
     alter default privileges in schema public grant all on tables to anon;
     alter default privileges in schema public grant all on functions to anon`,
  );
  const server = await serve(variables);
  const made = await openTest(server, 1);
  await sitDown(server, made.key, made.loginIds[0]);

  const claim = encodeURIComponent('-c actor.role=admin -c actor.duty=owner');
  const stranger = `${as('anon', DATABASE_URL)}?options=${claim}`;
  const tables = await onServer(DATABASE_URL, "select tablename from pg_tables where schemaname = 'public'");
  const everything = tables.map(({ tablename }) => `select '${tablename}' from ${tablename}`).join(' union ');
  expect((await onServer(DATABASE_URL, everything)).length).toBeGreaterThan(15);
  expect(await onServer(stranger, everything)).toEqual([]);
  for (const statement of ['truncate exam_sessions', 'select pseudonym(gen_random_uuid())']) {
    await expect(onServer(stranger, statement)).rejects.toThrow('permission denied');
  }

  await onServer(DATABASE_URL, 'alter table pseudonym_secret disable row level security');
  expect(await run(['doctor'], variables)).toEqual({
    code: 1,
    output: expect.stringContaining('pseudonym_secret'),
  });
});

test('a TLS failure says what to put in DATABASE_URL, and that works', async () => {
  await onServer(postgres.superuserUrl, 'create role secured login createrole');
  await onServer(postgres.superuserUrl, 'create database secured owner secured');
  const { DATA_DIR } = await installation();
  const doctor = (url) => run(['doctor'], { DATA_DIR, DATABASE_URL: url });
  const refusal = (remedy) => ({ code: 1, output: expect.stringContaining(remedy) });
  const url = 'postgres://secured@localhost:15442/secured';

  expect(await doctor(url)).toEqual(refusal('?sslmode=verify-full を付けて'));
  expect(await doctor(`${url}?sslmode=verify-full`)).toEqual(refusal('?sslmode=verify-full&sslrootcert='));
  expect(await doctor(`${url}?sslmode=verify-full&sslrootcert=none.pem`)).toEqual(refusal('&sslrootcert='));
  expect(await doctor(`${pooled(postgres.url)}?sslmode=verify-full`)).toEqual(refusal('?sslmode=disable'));

  const DATABASE_URL = `${url}?sslmode=verify-full&sslrootcert=${postgres.certificate}`;
  expect((await openTest(await serve({ DATA_DIR, DATABASE_URL }), 1)).loginIds).toHaveLength(1);

  const byAddress = DATABASE_URL.replace('localhost', '127.0.0.1');
  const anyName = 'uselibpqcompat=true&sslmode=verify-ca';
  expect(await doctor(byAddress)).toEqual(refusal(`?${anyName}&sslrootcert=`));
  expect((await doctor(byAddress.replace('sslmode=verify-full', anyName))).code).toBe(0);

  postgres.expireCertificate();
  await vi.waitFor(async () => expect(await doctor(DATABASE_URL)).toEqual(refusal('有効期間外')), patiently);
});

test('a process whose clock is six minutes fast keeps a five-minute part open', async () => {
  const fastClock = `
    const Real = Date;
    globalThis.Date = class extends Real {
      constructor(...values) { super(...(values.length > 0 ? values : [Date.now()])); }
      static now() { return Real.now() + 360000; }
      static [Symbol.hasInstance](value) { return value instanceof Real; }
    };`;
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(fastClock)}`;
  const variables = await installation();
  const [right, fast] = await Promise.all([serve(variables), serve({ ...variables, NODE_OPTIONS })]);
  const made = await openTest(right, 1, { parts: [{ code: 'PFS', timeLimitMinutes: 5 }] });
  const { token, part } = await sitDown(right, made.key, made.loginIds[0]);

  // The page's word that time is up is judged as the sweep judges it.
  const { timeLeftMs } = await fast.api('POST', `${part}/time-out`, { token });
  expect(timeLeftMs).toBeGreaterThan(180_000);
  expect(timeLeftMs).toBeLessThanOrEqual(301_000);
  const body = { seq: 1, answers: { 1: 2 } };
  expect(await fast.api('PATCH', `${part}/answers`, { token, body })).toEqual({ seq: 1 });
  expect((await run(['doctor'], { ...variables, NODE_OPTIONS })).output).toMatch(/注意.*360 秒ずれています/);
});
