import { sql } from 'kysely';
import type { Sql } from './tables.ts';

/** Turns JIT off: the policies inflate a read's estimated cost, and compiling would take longer than the read. */
export async function withoutJit(tx: Sql): Promise<void> {
  await sql`set local jit = off`.execute(tx);
}

/**
 * Forces hash joins for a read of all of a test's rows. Under row-level security the planner takes 10,000 rows
 * for a few dozen, and would look each one up in an index, which is far slower than reading each table once.
 */
export async function withHashJoins<Result>(tx: Sql, read: () => Promise<Result>): Promise<Result> {
  await sql`set local enable_nestloop = off`.execute(tx);
  await withoutJit(tx);
  const result = await read();
  await sql`set local enable_nestloop = default`.execute(tx);
  return result;
}
