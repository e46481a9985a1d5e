import { sql } from 'kysely';
import type { Actor } from '../../../domain/access/tenants.ts';
import { sum } from '../../../domain/arrays.ts';
import { FairQueue, placesEach, tenantCaller } from '../fair-queue.ts';
import { QueuedPool } from './base-pool.ts';
import { GroupCommit, writeRows } from './group-commit.ts';
import { type Migrations, migrate } from './migrate.ts';
import type { Connection, Engine } from './pool.ts';
import { runPreflight } from './preflight.ts';
import { sqlOver } from './query-builder.ts';
import { grantSystemAccess } from './system.ts';
import type { Sql } from './tables.ts';
import { inTransaction } from './transaction.ts';

export interface Database {
  engine: Engine;
  /** The work that is waiting for a connection. */
  load(): { waitingCount: number; longestWaitMs: number; waitingSaveCount: number };
  /** Rejects unless saves and staff calls can be served. It takes their steps, and changes nothing. */
  probe(): Promise<void>;
  /** Runs a transaction that sees only the actor's tenant. Await only SQL on `tx` in it: PGlite has one connection. */
  as<Result>(actor: Actor, work: (tx: Sql) => Promise<Result>): Promise<Result>;
}

/** Switches the transaction to the restricted role. With no actor, the policies show no tenant's rows. */
async function actAs(tx: Sql, actor?: Actor): Promise<void> {
  // JIT is off, because the policies inflate cost estimates: compiling would take far longer than the query.
  await sql`
    select
      set_config('jit', 'off', true),
      set_config('role', restricted_role(), true),
      set_config('actor.account_id', ${actor?.accountId ?? ''}, true),
      set_config('actor.role', ${actor?.role ?? ''}, true),
      set_config('actor.duty', ${actor?.duty ?? ''}, true),
      set_config('actor.partner_id', ${actor?.partnerId ?? ''}, true),
      set_config('actor.customer_id', ${actor?.customerId ?? ''}, true)
  `.execute(tx);
}

/** Writes as an examinee's call does, by a named statement, and reads as a staff call does. */
export function probeDatabase({ unqueued }: Connection): Promise<void> {
  const db = sqlOver(unqueued, { isFrequent: true, waits: 'briefly' });
  return db.transaction().execute(async (tx) => {
    await sql`update sittings set seq = seq where false`.execute(tx);
    await actAs(tx);
    await sql`select from tests limit 0`.execute(tx);
  });
}

export async function openDatabase(connection: Connection, migrations: Migrations): Promise<Database> {
  const { engine, pool, unqueued, queued } = connection;
  await runPreflight(pool);
  await migrate(pool, migrations);

  const owner = sqlOver(queued);
  const frequent = sqlOver(queued, { isFrequent: true });
  const groups = new Map<string, GroupCommit>();
  // A save that must wait for a locked sitting uses this one connection, which leaves the others free for other saves.
  const waitingSaves = new QueuedPool(unqueued, 1);

  // A partner's further transactions wait apart, so others' statements never queue behind its whole backlog.
  const partnerShare = Math.ceil(0.75 * queued.share);
  const byTenant = new FairQueue(placesEach(partnerShare, partnerShare));

  let probing: Promise<void> | undefined;
  async function probe(): Promise<void> {
    for (const group of groups.values()) await group.awaitWrite();
    await probeDatabase(connection);
  }

  const database: Database = {
    engine,
    load: () => ({
      waitingCount: queued.queue.waitingCount + byTenant.waitingCount,
      // The wait in `byTenant` is left out, or one partner's backlog would get everyone's calls refused.
      longestWaitMs: queued.queue.longestWaitMs,
      waitingSaveCount: sum([pool, waitingSaves.queue, ...groups.values()].map((each) => each.waitingCount)),
    }),
    probe() {
      // Callers share one probe, because it uses a connection that is kept for saves.
      probing ??= probe().finally(() => {
        probing = undefined;
      });
      return probing;
    },
    as: (actor, work) =>
      byTenant.run(tenantCaller(actor), () =>
        inTransaction(owner, async (tx) => {
          await actAs(tx, actor);
          return work(tx);
        }),
      ),
  };
  grantSystemAccess(database, {
    sql: owner,
    transaction: (work) => inTransaction(owner, work),
    frequentSql: frequent,
    frequentTransaction: (work) => inTransaction(frequent, work),
    writeInGroup(statement, row) {
      const group = groups.get(statement.name) ?? new GroupCommit(unqueued, statement);
      groups.set(statement.name, group);
      return group.add(row);
    },
    writeAlone: async (statement, row) =>
      (await writeRows(waitingSaves, statement, [row], 'briefly')).includes(true),
  });
  return database;
}
