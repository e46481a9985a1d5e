import type { Expression } from 'kysely';
import type { CandidateColumn } from '../../../contract/screening.ts';
import type { CellValue } from '../../../domain/screening/conditions.ts';
import type { Part } from '../tests/parts.ts';
import type { StoredTest } from '../tests/queries.ts';

export type PooledTest = StoredTest & { parts: Part[] };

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
