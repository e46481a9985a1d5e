import type { RowStatement } from './group-commit.ts';
import type { Sql } from './tables.ts';

// Access as the table owner, past row-level security. `.dependency-cruiser.js` lists who may import this file.

export interface SystemAccess {
  /** Runs single statements. Inside a transaction use `tx`, because this would wait for the transaction to end. */
  sql: Sql;
  transaction<Result>(work: (tx: Sql) => Promise<Result>): Promise<Result>;
  /** Like `sql` and `transaction`, for examinees' frequent statements, which each connection plans only once. */
  frequentSql: Sql;
  frequentTransaction<Result>(work: (tx: Sql) => Promise<Result>): Promise<Result>;
  /** Saves a row ahead of all other work. Other rows share the statement, so it must wait for no lock. */
  writeInGroup(statement: RowStatement, row: object): Promise<boolean>;
  /** Saves a row by itself, with a statement that may wait for a lock. */
  writeAlone(statement: RowStatement, row: object): Promise<boolean>;
}

const accessByDatabase = new WeakMap<object, SystemAccess>();

export function grantSystemAccess(database: object, access: SystemAccess): void {
  accessByDatabase.set(database, access);
}

export function system({ db }: { db: object }): SystemAccess {
  const access = accessByDatabase.get(db);
  if (!access) throw new Error('This database was not opened by openDatabase');
  return access;
}
