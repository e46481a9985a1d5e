import { fromKysely, type JobWithMetadata, PgBoss } from 'pg-boss';
import type { Connection, Engine } from '../database/pool.ts';
import { afterCommit } from '../database/transaction.ts';
import type { Log } from '../log.ts';
import type { Services } from '../services.ts';
import { fairSendOptions, fairWorkOptions } from './fair-share.ts';
import type { Job } from './job.ts';
import type { JobQueue } from './queue.ts';

export interface JobRunner extends JobQueue {
  work(services: Services): Promise<void>;
  stop(): Promise<void>;
}

// Staff work enqueues as the restricted role. The lock keeps instances that start together apart.
const grantEnqueueing = `
  do $$ begin
    perform pg_advisory_xact_lock(hashtext('grant the job queue'));
    execute format('grant usage on schema pgboss to %I', restricted_role());
    execute format('grant select, insert on all tables in schema pgboss to %I', restricted_role());
  end $$`;

/** PGlite is polled rarely: enqueueing wakes its only process's workers, so a poll finds only retries. */
const pollingSeconds: Record<Engine, number> = { postgres: 1, pglite: 10 };

/** Gives the worker's id. */
async function startWorker(
  boss: PgBoss,
  job: Job,
  services: Services,
  log: Log,
  stopping: AbortSignal,
): Promise<string> {
  const options = {
    pollingIntervalSeconds: job.schedule ? 30 : pollingSeconds[services.db.engine],
    includeMetadata: true,
    ...fairWorkOptions(job.concurrency ?? 1),
  } as const;
  const workerId = await boss.work(job.queue.name, options, async (batch: JobWithMetadata[]) => {
    // More jobs may be waiting, so the worker polls again without its pause.
    boss.notifyWorker(workerId);
    try {
      for (const { data, retryCount, retryLimit, signal } of batch) {
        await job.run(services, data, { isLast: retryCount >= retryLimit, stopping, signal });
        services.metrics.countJob({ queue: job.queue.name, outcome: 'done' });
      }
    } catch (error) {
      services.metrics.countJob({ queue: job.queue.name, outcome: 'failed' });
      log.warn({ err: error, queue: job.queue.name }, 'A job failed');
      // pg-boss stores what is thrown, and the cause may quote personal data.
      throw new Error('The job failed: see the log');
    }
  });
  return workerId;
}

export async function startJobs(
  { engine, queued: pool }: Connection,
  jobs: Job[],
  log: Log,
  { onlyEnqueues = false } = {},
): Promise<JobRunner> {
  const boss = new PgBoss({
    backend: engine,
    supervise: !onlyEnqueues,
    schedule: !onlyEnqueues,
    // How soon a killed process's job is noticed.
    superviseIntervalSeconds: 15,
    monitorIntervalSeconds: 15,
    db: { executeSql: (text, values) => pool.run({ text, values }) },
  });
  boss.on('error', (error) => log.error({ err: error }, 'The job queue failed'));
  await boss.start();

  for (const { queue, schedule } of jobs) {
    // Without a heartbeat, a killed process's job would wait a quarter of an hour.
    const options = {
      retryLimit: queue.retries,
      retryDelay: 10,
      retryBackoff: true,
      heartbeatSeconds: 20,
      expireInSeconds: 2 * 60 * 60,
    };
    await boss.createQueue(queue.name, options);
    await boss.updateQueue(queue.name, options);
    // pg-boss looks a queue up at first use, on its own connection, which inside a transaction would hang.
    await boss.findJobs(queue.name, { id: '00000000-0000-0000-0000-000000000000' });
    // `missed`: a run that fell due while no worker was up is made up at the next start.
    if (schedule) await boss.schedule(queue.name, schedule, null, { tz: 'Asia/Tokyo', missed: 'once' });
  }
  await pool.run({ text: grantEnqueueing });

  const stopping = new AbortController();
  const workers: { id: string; queueName: string }[] = [];
  return {
    async enqueue(tx, queue, payload, { tenant } = {}) {
      const turn = tenant && (await fairSendOptions(tx, queue.name, tenant));
      await boss.send(queue.name, payload, { ...turn, db: fromKysely(tx.withoutPlugins()) });
      // This process's workers are woken at once. Another process finds the job within a second.
      afterCommit(tx, () => {
        for (const { id, queueName } of workers) if (queueName === queue.name) boss.notifyWorker(id);
      });
    },

    async work(services) {
      for (const job of jobs) {
        services.metrics.startCounting(job.queue.name);
        for (let count = 0; count < (job.concurrency ?? 1); count++) {
          const id = await startWorker(boss, job, services, log, stopping.signal);
          workers.push({ id, queueName: job.queue.name });
        }
      }
    },

    stop() {
      stopping.abort();
      return boss.stop({ close: false, timeout: 10_000 });
    },
  };
}
