import { isDeepStrictEqual } from 'node:util';
import { Problem } from '../../contract/problems.ts';

/** Gives the row, or answers 404. Another tenant's row is invisible, so it looks like one that does not exist. */
export function orNotFound<Row>(row: Row | null | undefined): Row {
  if (row === undefined || row === null) throw new Problem('not_found');
  return row;
}

/** The stored record must be locked, or it could move on after this check. */
export function requireVersion(stored: { version: number }, version: number): void {
  if (stored.version !== version) throw new Problem('edit_conflict');
}

/**
 * The same for a value without a version. A form sends as `expected` what it showed when it was opened, and a program
 * may leave that out.
 */
export function requireUnchanged<Value>(stored: Value, expected: Value | undefined): void {
  if (expected !== undefined && !isDeepStrictEqual(stored, expected)) throw new Problem('edit_conflict');
}

/** For the audit log. */
export function changedFields<Fields extends object>(stored: NoInfer<Fields>, fields: Fields): string[] {
  const names = Object.keys(fields) as (keyof Fields & string)[];
  return names.filter((name) => !isDeepStrictEqual(stored[name], fields[name]));
}
