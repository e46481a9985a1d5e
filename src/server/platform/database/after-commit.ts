import type { Sql } from './tables.ts';

const stepsByTransaction = new WeakMap<Sql, (() => void)[]>();

/** Runs `work` in a transaction, and once that has committed, the steps that it left with `afterCommit`. */
export async function inTransaction<Result>(db: Sql, work: (tx: Sql) => Promise<Result>): Promise<Result> {
  const steps: (() => void)[] = [];
  const result = await db.transaction().execute((tx) => {
    stepsByTransaction.set(tx, steps);
    return work(tx);
  });
  for (const step of steps) step();
  return result;
}

/** Outside a transaction the step runs at once. A crash can lose it, so it may only hasten what would happen anyway. */
export function afterCommit(tx: Sql, step: () => void): void {
  const steps = stepsByTransaction.get(tx);
  if (steps) steps.push(step);
  else step();
}
