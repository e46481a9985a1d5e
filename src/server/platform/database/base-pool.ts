import type pg from 'pg';
import { minuteMs } from '../../../domain/time/durations.ts';
import { FairQueue, placesEach } from '../fair-queue.ts';

export const connectionTimeoutMs = minuteMs;

/** How long a statement may wait for locks or its own work, which sets its deadline. The default is `long`. */
export type Wait = 'never' | 'briefly' | 'long';

export interface Statement {
  text: string;
  values?: unknown[] | undefined;
  /** A connection keeps a named statement parsed and planned, unless a pooler is in between. */
  name?: string | undefined;
  waits?: Wait;
}

/** One connection, until it is released. */
export interface Lease {
  begin(): Promise<pg.QueryResult>;
  run(statement: Statement): Promise<pg.QueryResult>;
  release(isBroken?: boolean): void;
}

/** A pool lends connections, and runs single statements on one. */
export abstract class BasePool {
  /** `waits` is given when the lease is for one statement. */
  abstract lease(waits?: Wait): Promise<Lease>;

  async run(statement: Statement): Promise<pg.QueryResult> {
    const lease = await this.lease(statement.waits);
    try {
      const result = await lease.run(statement);
      lease.release();
      return result;
    } catch (error) {
      // A script that fails midway leaves its transaction open.
      lease.release(true);
      throw error;
    }
  }
}

/** The embedded engine's one connection, which cannot be lost. */
export class LocalPool extends BasePool {
  readonly #pool: pg.Pool;

  constructor(pool: pg.Pool) {
    super();
    this.#pool = pool;
  }

  async lease(): Promise<Lease> {
    const client = await this.#pool.connect();
    return {
      begin: () => client.query('begin'),
      run: ({ text, values, name }) => client.query({ text, values, name }),
      release: client.release,
    };
  }
}

/** A share of a pool's connections, with a queue of its own, so that work outside the share never waits behind it. */
export class QueuedPool extends BasePool {
  readonly share: number;
  readonly queue: FairQueue;
  readonly #pool: BasePool;

  constructor(pool: BasePool, share: number) {
    super();
    this.share = share;
    this.queue = new FairQueue({ ...placesEach(share, share), maxWaitMs: connectionTimeoutMs });
    this.#pool = pool;
  }

  async lease(): Promise<Lease> {
    // All work waits as one caller, so it is served in order of arrival.
    const leave = await this.queue.enter(['all', 'all']).catch(() => {
      // The message is that of `pg`'s own timeout, so that both are handled and logged as an outage.
      throw new Error('timeout exceeded when trying to connect');
    });
    const lease = await this.#pool.lease().catch((error) => {
      leave();
      throw error;
    });
    return {
      ...lease,
      release(isBroken) {
        lease.release(isBroken);
        leave();
      },
    };
  }
}
