import { PgBoss } from 'pg-boss';
import { expect, onTestFinished, test, vi } from 'vitest';
import { migrations } from '../../migrations/migrations.ts';
import { makeScratch } from '../../test-support/scratch.ts';
import { openDatabase } from '../database/database.ts';
import { connect } from '../database/pool.ts';
import { system } from '../database/system.ts';
import { embeddedUpkeep } from '../database/upkeep.ts';
import { createLog } from '../log.ts';
import { createMetrics } from '../metrics.ts';
import { readSettings } from '../settings.ts';
import { startJobs } from './runner.ts';

async function openScratch(serverUrl?: string) {
  const scratch = await makeScratch(serverUrl);
  const settings = readSettings({ ...scratch.variables, LOG_LEVEL: 'error' });
  const log = createLog(settings);
  const connection = await connect(settings, log);
  onTestFinished(() => connection.close().finally(scratch.remove));
  return { connection, log, db: await openDatabase(connection, migrations) };
}

test('a job enqueued by staff work runs if its transaction commits, and never otherwise', async () => {
  const { connection, log, db } = await openScratch();
  const queue = { name: 'test.record', retries: 0 };
  const ran = [];
  const jobs = await startJobs(
    connection,
    [{ queue, run: async (_, payload) => void ran.push(payload) }],
    log,
  );
  onTestFinished(jobs.stop);
  const actor = {
    accountId: crypto.randomUUID(),
    role: 'partner',
    duty: 'owner',
    partnerId: crypto.randomUUID(),
  };

  const failing = db.as(actor, async (tx) => {
    await jobs.enqueue(tx, queue, { batchId: 'rolled back' });
    throw new Error('the work failed');
  });
  await expect(failing).rejects.toThrow('the work failed');
  await db.as(actor, (tx) => jobs.enqueue(tx, queue, { batchId: 'committed' }));

  await jobs.work({ db, metrics: createMetrics(db) });
  await vi.waitFor(() => expect(ran).toEqual([{ batchId: 'committed' }]), { timeout: 60_000 });
});

test('enqueueing wakes the worker once the transaction has committed', async () => {
  const { connection, log, db } = await openScratch();
  const queue = { name: 'test.record', retries: 0 };
  const run = vi.fn();
  const jobs = await startJobs(connection, [{ queue, run }], log);
  onTestFinished(jobs.stop);
  const wake = vi.spyOn(PgBoss.prototype, 'notifyWorker');
  onTestFinished(() => wake.mockRestore());
  await jobs.work({ db, metrics: createMetrics(db) });

  await system({ db }).transaction(async (tx) => {
    await jobs.enqueue(tx, queue, {});
    wake.mockClear();
  });
  expect(wake).toHaveBeenCalled();
  await vi.waitFor(() => expect(run).toHaveBeenCalledOnce(), { timeout: 60_000 });
});

test("the embedded engine's upkeep checkpoints and gathers statistics", async () => {
  const { connection, db } = await openScratch('');
  const state = async () => {
    const { rows } = await connection.pool.query(`
      select (pg_control_checkpoint()).checkpoint_lsn, reltuples from pg_class where relname = 'kysely_migration'`);
    return rows[0];
  };
  const before = await state();
  for (const job of embeddedUpkeep) await job.run({ db }, {});

  const after = await state();
  expect(after.checkpoint_lsn).not.toBe(before.checkpoint_lsn);
  expect(after.reltuples).toBe(Object.keys(migrations).length);
});

test('a table that has doubled is analysed from a small sample, which keeps the connection briefly', async () => {
  const { connection, db } = await openScratch('');
  await connection.pool.query('create table grown as select generate_series(1, 50000) as value');
  await embeddedUpkeep.find(({ queue }) => queue.name === 'database.analyse').run({ db }, {});

  const { rows } = await connection.pool.query(`
    select reltuples, array_length(histogram_bounds, 1) as bounds, current_setting('default_statistics_target') as target
    from pg_class join pg_stats on tablename = relname where relname = 'grown'`);
  expect(rows).toEqual([{ reltuples: 50_000, bounds: 11, target: '100' }]);
});

test('companies take turns in a queue, and a backlog never holds every place', async () => {
  const { connection, log, db } = await openScratch();
  const inTurn = { name: 'test.inTurn', retries: 0 };
  const shared = { name: 'test.shared', retries: 0 };
  const ran = [];
  const started = [];
  let endAll = () => {};
  const ended = new Promise((resolve) => (endAll = resolve));
  const hold = (_, { name }) => {
    started.push(name);
    return ended;
  };
  const jobs = await startJobs(
    connection,
    [
      { queue: inTurn, run: async (_, { name }) => void ran.push(name) },
      { queue: shared, concurrency: 3, run: hold },
    ],
    log,
  );
  onTestFinished(jobs.stop);
  onTestFinished(() => endAll());
  // A name is the partner, the customer and a number.
  const enqueue = (queue, ...names) =>
    system({ db }).transaction(async (tx) => {
      for (const name of names) {
        const tenant = { partnerId: name[0], customerId: name.slice(0, 2) };
        await jobs.enqueue(tx, queue, { name }, { tenant });
      }
    });
  const start = async (count) => vi.waitUntil(() => started.length >= count, { timeout: 60_000 });

  await enqueue(inTurn, 'Aa1', 'Aa2', 'Aa3', 'Aa4');
  await enqueue(inTurn, 'Ab1', 'Ab2');
  await enqueue(inTurn, 'Ba1');
  await enqueue(shared, 'Aa1');
  await jobs.work({ db, metrics: createMetrics(db) });
  await vi.waitUntil(() => ran.length === 7, { timeout: 60_000 });
  expect(ran).toEqual(['Aa1', 'Ab1', 'Ba1', 'Aa2', 'Ab2', 'Aa3', 'Aa4']);

  await start(1);
  await enqueue(shared, 'Aa2', 'Aa3', 'Ab1');
  await start(2);
  await enqueue(shared, 'Ac1', 'Ad1');
  await enqueue(shared, 'Ba1');
  await start(3);
  expect(started).toEqual(['Aa1', 'Ab1', 'Ba1']);
  endAll();
  await start(7);
});
