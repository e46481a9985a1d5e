import { type Expression, type SqlBool, sql } from 'kysely';
import type { CandidateColumn } from '../../../contract/screening.ts';
import type { CellValue, Operator } from '../../../domain/screening/conditions.ts';
import { isOneOf } from '../../platform/database/conditions.ts';
import { isBlank, isFoundBy } from '../tests/seat-sql.ts';

/** A column of the candidate table. One SQL expression gives its cells, so a filter matches exactly what is shown. */
export interface Column extends CandidateColumn {
  /** The cell of a row of `seats`: text, `float8`, or a date as `YYYY-MM-DD`. */
  cell: Expression<CellValue>;
  /** What to sort by, where that is finer than the cell. */
  sortKey?: Expression<unknown>;
  /** A `left join` that the cell reads. Columns that need the same one share the object. */
  join?: Expression<unknown>;
  /** No pass or fail may rest on this column. */
  isBarredFromDecisions?: boolean;
  /** For a number right without a norm, how many questions there are. */
  questionCount?: number;
}

export interface Filter {
  column: Column;
  op: Operator;
  values: CellValue[];
}

/** The people of some tests who pass every filter. */
export interface People {
  /** The tests, in the table's order. */
  tests: { id: string }[];
  filters: Filter[];
}

/** Narrows a pool for one call. Neither is ever saved, since both name people. */
export interface Narrowing {
  search?: string;
  examineeIds?: string[];
}

export function meets({ column: { cell }, op, values }: Filter): Expression<SqlBool> {
  const [value] = values;
  if (op === 'gte') return sql`${cell} >= ${value}`;
  if (op === 'lte') return sql`${cell} <= ${value}`;
  if (op === 'contains') return sql`strpos(lower(${cell}), lower(${value})) > 0`;
  const isListed = sql<SqlBool>`${cell} = any (${values.filter((each) => each !== null)})`;
  return values.includes(null) ? sql`(${isListed} or ${cell} is null)` : isListed;
}

export interface FoundSeat {
  id: string;
  testId: string;
}

export function joinsOf(columns: Pick<Column, 'join'>[]): Expression<unknown> {
  return sql.join([...new Set(columns.flatMap(({ join }) => join ?? []))], sql` `);
}

/** The `from` and `where` of a pool's people, with the joins that `read` needs. Blank and erased seats hold nobody. */
export function peopleOf(
  { tests, filters }: People,
  read: Pick<Column, 'join'>[],
  { search, examineeIds }: Narrowing = {},
): Expression<unknown> {
  const conditions: Expression<SqlBool>[] = [
    sql`seats.test_id = any (${tests.map(({ id }) => id)}::uuid[])`,
    sql`seats.erased_at is null and not ${isBlank}`,
    ...filters.map(meets),
    ...(search ? [isFoundBy(search)] : []),
    ...(examineeIds ? [isOneOf('seats.id', examineeIds)] : []),
  ];
  const joins = joinsOf([...filters.map(({ column }) => column), ...read]);
  return sql`from seats ${joins} where ${sql.join(conditions, sql` and `)}`;
}
