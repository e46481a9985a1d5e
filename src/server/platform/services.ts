import type { Database } from './database/database.ts';
import type { EventBus } from './events.ts';
import type { JobQueue } from './jobs/queue.ts';
import type { Log } from './log.ts';
import type { Mailer } from './mailer.ts';
import type { Metrics } from './metrics.ts';
import type { Settings } from './settings.ts';
import type { Storage } from './storage/storage.ts';
import type { Threads } from './threads.ts';

/** Everything outside the process's own memory that an operation may use. */
export interface Services {
  settings: Settings;
  db: Database;
  jobs: JobQueue;
  events: EventBus;
  storage: Storage;
  threads: Threads;
  /** Null when there is no mail server. */
  mailer: Mailer | null;
  log: Log;
  metrics: Metrics;
  /** The only clock, which follows the database's. SQL is given its time too, so tests and the demo can set it. */
  now(): Date;
}
