import { sql } from 'kysely';
import pg from 'pg';
import type { Sql } from './tables.ts';

interface Steps {
  before: ((result: unknown) => Promise<void>)[];
  after: (() => void)[];
}

const stepsByTransaction = new WeakMap<Sql, Steps>();

/** Runs `work` in a transaction, with the steps that it leaves through `beforeCommit` and `afterCommit`. */
export async function inTransaction<Result>(db: Sql, work: (tx: Sql) => Promise<Result>): Promise<Result> {
  const steps: Steps = { before: [], after: [] };
  const committed = await db.transaction().execute(async (tx) => {
    stepsByTransaction.set(tx, steps);
    const result = await work(tx);
    for (const step of steps.before) await step(result);
    return result;
  });
  for (const step of steps.after) step();
  return committed;
}

/** Runs `step` just before the commit, with the result of the transaction's work. */
export function beforeCommit(tx: Sql, step: (result: unknown) => Promise<void>): void {
  const steps = stepsByTransaction.get(tx);
  if (!steps) throw new Error('beforeCommit needs a transaction');
  steps.before.push(step);
}

/** Runs `step` after the commit, or at once outside a transaction. A crash can lose it, so it may only hasten work. */
export function afterCommit(tx: Sql, step: () => void): void {
  const steps = stepsByTransaction.get(tx);
  if (steps) steps.after.push(step);
  else step();
}

/** Locks a name until the transaction ends, for work that has no row to lock. */
export async function lockByName(tx: Sql, name: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`.execute(tx);
}

/** Runs a write and says whether the named constraint let it through. Either way the transaction goes on. */
export async function passesConstraint(
  tx: Sql,
  constraint: string,
  write: () => Promise<unknown>,
): Promise<boolean> {
  await sql`savepoint attempt`.execute(tx);
  try {
    await write();
    return true;
  } catch (error) {
    if (!(error instanceof pg.DatabaseError && error.constraint === constraint)) throw error;
    await sql`rollback to savepoint attempt`.execute(tx);
    return false;
  }
}
