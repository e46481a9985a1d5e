import type { Socket } from 'node:net';
import pg from 'pg';
import { BasePool, type Lease, type Statement, type Wait } from './base-pool.ts';

/** How long a statement may go unanswered. */
const deadlinesMs: Record<Wait, number> = { never: 10_000, briefly: 10_000, long: 65_000 };

/** The deadline of migrations, backups and restores, which use the bare pool. */
const maintenanceDeadlineMs = 60 * 60_000;

/**
 * PostgreSQL's own timeouts cancel a slow statement before we drop its connection, and free a silent process's locks.
 * They are `local`, because a pooler shares sessions.
 */
const beginWithLimits = `
  begin;
  set local statement_timeout = '60s';
  set local idle_in_transaction_session_timeout = '15s'`;

/** After a failover, an open connection may lead to a server that has become a replica. */
const readOnlyCode = '25006';

interface Link {
  socket: Socket;
  heardAt: number;
  /** Through a pooler, the next transaction may reach another session, which lacks our named statements. */
  isDirect: boolean;
}

function timeoutError(): Error {
  return Object.assign(new Error('The database did not answer in time'), { code: 'ETIMEDOUT' });
}

/** Connections to a PostgreSQL server. Each wait has a deadline, because a failover can leave them open and silent. */
export class GuardedPool extends BasePool {
  readonly pool: pg.Pool;
  /** One connection is kept for saves and the clock's check, so their short deadline always detects a failover. */
  readonly #sentinel: pg.Pool;
  readonly #links = new Map<pg.ClientBase, Link>();

  constructor(config: pg.PoolConfig & { max: number }) {
    super();
    const shared: pg.PoolConfig = {
      ...config,
      connectionTimeoutMillis: deadlinesMs.never,
      query_timeout: maintenanceDeadlineMs,
      keepAlive: true,
      keepAliveInitialDelayMillis: deadlinesMs.never,
      onConnect: (client) => this.#track(client as pg.Client),
    };
    this.pool = new pg.Pool({ ...shared, max: config.max - 1 });
    this.#sentinel = new pg.Pool({ ...shared, max: 1, idleTimeoutMillis: 0, allowExitOnIdle: true });
  }

  get pools(): pg.Pool[] {
    return [this.pool, this.#sentinel];
  }

  get hasPooler(): boolean {
    return [...this.#links.values()].some(({ isDirect }) => !isDirect);
  }

  async lease(waits?: Wait): Promise<Lease> {
    const client = await (waits === 'never' ? this.#sentinel : this.pool).connect();
    const { release } = client;
    let isReadOnly = false;
    return {
      begin: () => this.#run(client, { text: beginWithLimits, waits: 'never' }),
      run: (statement) =>
        this.#run(client, statement).catch((error) => {
          isReadOnly ||= error.code === readOnlyCode;
          throw error;
        }),
      release: (isBroken) => release(isBroken || isReadOnly),
    };
  }

  async end(): Promise<void> {
    await Promise.all(this.pools.map((pool) => pool.end()));
    // A silent server never acknowledges the close, and a command must still be able to exit.
    for (const { socket } of this.#links.values()) socket.unref();
  }

  async #track(client: pg.Client): Promise<void> {
    const link = { socket: client.connection.stream as Socket, heardAt: performance.now(), isDirect: false };
    this.#links.set(client, link);
    link.socket.once('close', () => this.#links.delete(client));
    link.socket.on('data', () => {
      link.heardAt = performance.now();
    });

    // A pooler reports a made-up process id on connecting, so a matching id means a direct connection.
    const { rows } = await this.#run(client, { text: 'select pg_backend_pid() as pid', waits: 'briefly' });
    link.isDirect = 'processID' in client && client.processID === rows[0].pid;
  }

  async #run(client: pg.ClientBase, statement: Statement): Promise<pg.QueryResult> {
    const { text, values, name, waits = 'long' } = statement;
    const link = this.#links.get(client);
    let isAnswered = false;

    const giveUp = (): void => {
      if (isAnswered) return;
      link?.socket.destroy(timeoutError());
      if (waits === 'never') this.#dropSilent();
    };
    // `setImmediate` lets a waiting answer be read first, in case it was this process that stalled.
    const timer = setTimeout(() => setImmediate(giveUp), deadlinesMs[waits]);
    try {
      return await client.query({ text, values, name: link?.isDirect ? name : undefined });
    } finally {
      isAnswered = true;
      clearTimeout(timer);
    }
  }

  /**
   * Drops all silent connections once one has died, since each would otherwise cost a deadline of its own.
   * Half a deadline of silence is enough, because they may have been heard between that statement and the failover.
   */
  #dropSilent(): void {
    const instant = performance.now() - deadlinesMs.never / 2;
    for (const { socket, heardAt } of this.#links.values())
      if (heardAt < instant) socket.destroy(timeoutError());
  }
}
