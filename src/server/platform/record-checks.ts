import { isDeepStrictEqual } from 'node:util';
import { Problem } from '../../contract/problems.ts';

/** Gives the row, or answers 404. Another tenant's row is invisible, so it looks like one that does not exist. */
export function orNotFound<Row>(row: Row | null | undefined): Row {
  if (row === undefined || row === null) throw new Problem('not_found');
  return row;
}

/** Refuses an edit of an outdated version. Lock the stored record first, or it could change after this check. */
export function requireVersion(stored: { version: number }, version: number): void {
  if (stored.version !== version) throw new Problem('edit_conflict');
}

/** Refuses an edit if the value differs from `expected`, which a form showed on opening. A program may omit it. */
export function requireUnchanged<Value>(stored: Value, expected: Value | undefined): void {
  if (expected !== undefined && !isDeepStrictEqual(stored, expected)) throw new Problem('edit_conflict');
}

/** Lists the names of the fields that differ from the stored ones, for the audit log. */
export function changedFields<Fields extends object>(stored: NoInfer<Fields>, fields: Fields): string[] {
  const names = Object.keys(fields) as (keyof Fields & string)[];
  return names.filter((name) => !isDeepStrictEqual(stored[name], fields[name]));
}
