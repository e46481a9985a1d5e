import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { GuardedPool } from '../server/platform/database/guarded-pool.ts';
import { startPostgres } from '../server/test-support/own-servers.ts';
import { startRelay } from '../server/test-support/relay.ts';
import { makeScratch, onServer } from '../server/test-support/scratch.ts';
import { mochiaji } from './mochiaji.test-support.ts';
import { expectNothingLost, keepAnswering, openTest, serve, sitDown } from './sittings.test-support.ts';

const postgres = startPostgres();

/** The promised recovery time is made of deadlines, so the machine's speed hardly counts. */
const withinPromise = { timeout: 30_000, interval: 200 };

const readiness = async ({ url }) => (await fetch(`${url}/readyz`)).status;

async function serveBehindRelay() {
  const { variables, remove } = await makeScratch(postgres.url);
  onTestFinished(remove);
  const relay = await startRelay(variables.DATABASE_URL);
  const server = await serve({ ...variables, DATABASE_URL: relay.url });
  const made = await openTest(server, 8);
  // The calls go together, so that the pool has many connections to lose.
  const crowd = await Promise.all(
    made.loginIds.map(async (loginId) => ({
      ...(await sitDown(server, made.key, loginId)),
      seq: 0,
      answers: {},
    })),
  );
  return { variables, relay, server, made, crowd };
}

/** Retries a save with a later number, as an exam page does. */
async function saves({ api }, person) {
  const body = { seq: person.seq + 2, answers: { ...person.inFlight, 36: 1 } };
  const reply = await api('PATCH', `${person.part}/answers`, { token: person.token, body });
  if (reply.code === 'unavailable') {
    person.seq += 2;
    return false;
  }
  expect(reply).toEqual({ seq: body.seq });
  Object.assign(person, { seq: body.seq, answers: { ...person.answers, ...body.answers } });
  return true;
}

test('when open connections go silent, /readyz says so, saves resume, and abandoned locks are freed', async () => {
  const { relay, server, made, crowd } = await serveBehindRelay();
  const [resuming, ...others] = crowd;
  const enough = new AbortController();
  const answering = others.map((person) => keepAnswering(server, person, enough.signal));
  await vi.waitUntil(() => others.every(({ seq }) => seq > 0), { timeout: 60_000 });

  // In the middle of a transaction that holds this person's seat, which the database goes on holding.
  const failedOver = relay.failOverAt('sitting.resumed');
  const resume = () => server.api('POST', `${resuming.part}/start`, resuming);
  const cutOff = resume();
  await failedOver;

  const resumed = async () => {
    expect(await readiness(server)).toBe(503);
    enough.abort();
    await Promise.all(answering);
    await Promise.all(others.map((person) => vi.waitUntil(() => saves(server, person), withinPromise)));
    expect(await cutOff).toMatchObject({ status: 503, code: 'unavailable' });
    await vi.waitUntil(async () => (await resume()).seq === 0, withinPromise);
    return true;
  };
  await vi.waitUntil(resumed, withinPromise);

  for (const person of others) await expectNothingLost(server, person);
  expect(await readiness(server)).toBe(200);
  expect(await server.api('GET', `/tests/${made.id}`, made)).toMatchObject({ id: made.id });
});

test('a failover is noticed while nobody saves, although calls that may take long hold every connection', async () => {
  const { relay, server, made } = await serveBehindRelay();
  const read = () => server.api('GET', `/tests/${made.id}`, made);
  const failedOver = relay.failOverAt('as "account_id"');
  // Each made-up token is looked up on a connection of its own.
  const cutOff = Array.from({ length: 16 }, (_, index) =>
    server.api('GET', '/account', { token: `made-up-${index}` }),
  );
  await failedOver;

  await vi.waitUntil(async () => (await read()).id === made.id, withinPromise);
  expect((await Promise.all(cutOff)).map(({ code }) => code)).toContain('unavailable');
});

test('a connection that was still heard after the last save was sent is given up with it', async () => {
  const relay = await startRelay(postgres.url);
  const pool = new GuardedPool({ connectionString: relay.url, max: 4 });
  for (const each of pool.pools) each.on('connect', (client) => client.on('error', () => {}));
  onTestFinished(() => pool.end());
  const other = await pool.lease();
  await pool.run({ text: 'select 1', waits: 'never' });

  const save = pool.run({ text: 'select pg_sleep(3)', waits: 'never' }).catch(({ code }) => code);
  await other.run({ text: 'select pg_sleep(0.1)' });
  void relay.failOverAt('lost');
  const lost = other
    .run({ text: "select 'lost'" })
    .catch(({ code }) => code)
    .finally(() => other.release(true));
  expect(await save).toBe('ETIMEDOUT');
  expect(await vi.waitUntil(() => lost, withinPromise)).toBe('ETIMEDOUT');
});

test('while the database is silent for good, calls get 503, the doctor says so, and SIGTERM ends the process', async () => {
  const { variables, relay, server, made, crowd } = await serveBehindRelay();
  relay.goDown();

  const doctor = await mochiaji(['doctor'], { ...variables, DATABASE_URL: relay.url });
  const [isSaved, staffReply] = await Promise.all([
    saves(server, crowd[0]),
    server.api('GET', `/tests/${made.id}`, made),
  ]);
  expect([isSaved, staffReply.code]).toEqual([false, 'unavailable']);
  expect(await doctor.exited).toEqual({ code: 1, output: expect.stringContaining('接続できません') });

  const stopped = server.stop().then(() => true);
  await vi.waitUntil(() => stopped, { timeout: 40_000 });
});

test('SIGTERM ends a process whose call waits for a lock for longer than a stop may take', async () => {
  const { variables, server, made } = await serveBehindRelay();
  const holder = new pg.Client(variables.DATABASE_URL);
  await holder.connect();
  onTestFinished(() => holder.end());
  await holder.query('begin; lock table audit_events');

  const blocked = server.api('GET', `/tests/${made.id}/examinees`, made).catch(() => 'cut off');
  const waiting = "select from pg_locks where relation = 'audit_events'::regclass and not granted";
  await vi.waitUntil(async () => (await holder.query(waiting)).rowCount > 0, withinPromise);
  expect(await server.stop()).toEqual({ code: 1, output: expect.stringContaining('did not stop in time') });
  expect(await blocked).toBe('cut off');
});

test('a server that has become a replica is not ready, and is left for the next primary', async () => {
  const { variables, server, crowd } = await serveBehindRelay();
  const name = new URL(variables.DATABASE_URL).pathname.slice(1);
  await onServer(postgres.url, `alter database ${name} set default_transaction_read_only = on`);
  // The role may not end an autovacuum worker, which can be in the database at any time.
  await onServer(
    postgres.url,
    `select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}' and usename = current_user`,
  );

  for (const person of crowd) expect(await saves(server, person)).toBe(false);
  expect(await readiness(server)).toBe(503);
  expect(await (await mochiaji(['doctor'], variables)).exited).toEqual({
    code: 1,
    output: expect.stringContaining('読み取り専用'),
  });

  // Only new connections are writable again.
  await onServer(postgres.url, `alter database ${name} reset default_transaction_read_only`);
  await vi.waitUntil(() => saves(server, crowd[0]), withinPromise);
});
