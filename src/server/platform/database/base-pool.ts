import type pg from 'pg';

/** How long a statement can rightly wait for locks or for its own work. It sets the deadline; `long` by default. */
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

/** What every pool of the server's own connections has: leases, and single statements run on one. */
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

  query(text: string, values?: unknown[]): Promise<pg.QueryResult> {
    return this.run({ text, values });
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
