import type { Sql } from '../database/tables.ts';
import type { Tenant } from '../fair-queue.ts';

export interface Queue<Payload extends object = object> {
  name: string;
  /** How often a failed job is tried again, with growing pauses. */
  retries: number;
  /** This field is never set, and only carries the type. A payload holds ids and codes, never personal data. */
  payload?: Payload;
}

export interface JobQueue {
  /** The job exists only if `tx` commits. With a tenant it takes turns with other companies' jobs. */
  enqueue<Payload extends object>(
    tx: Sql,
    queue: Queue<Payload>,
    payload: Payload,
    options?: { tenant?: Tenant },
  ): Promise<void>;
}
