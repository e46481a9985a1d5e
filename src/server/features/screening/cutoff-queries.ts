import { type Expression, sql } from 'kysely';
import { tolerance } from '../../../domain/arrays.ts';
import type { CellValue } from '../../../domain/screening/conditions.ts';
import { withHashJoins } from '../../platform/database/planner-hints.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { type Column, meets, type People, peopleOf } from './pool-sql.ts';

export interface Cutoff {
  pool: People;
  column: Column;
  line: number;
}

/** A digest of the undecided people on each side of the line. */
interface Digests {
  aboveDigest: string;
  belowDigest: string;
}

export interface CutoffTallies extends Digests {
  aboveCount: number;
  belowCount: number;
  unscoredCount: number;
  undecidedAboveCount: number;
  undecidedBelowCount: number;
  flaggedAboveCount: number;
  distribution: { score: number; count: number }[];
  groups: { value: CellValue; size: number; passCount: number }[];
}

const isAbove = ({ column, line }: Cutoff): Expression<boolean> => sql`${column.cell} >= ${line - tolerance}`;

const digestOf = (side: Expression<unknown>): Expression<string> =>
  sql`md5(coalesce(string_agg(id::text, '' order by id) filter (where verdict = 0 and ${side}), ''))`;

const digests = sql`${digestOf(sql`is_above`)} as above_digest, ${digestOf(sql`not is_above`)} as below_digest`;

/**
 * Counts everything in one statement, so that all the figures are of the same moment. The groups also count those
 * whom a condition on another score keeps out, or an unfair line could be hidden by setting it as a filter.
 */
export async function tallyCutoff(tx: Sql, cutoff: Cutoff, by: Column): Promise<CutoffTallies> {
  const { tests, filters } = cutoff.pool;
  const applicants = { tests, filters: filters.filter(({ column }) => !column.score) };
  const otherLines = filters.filter(({ column }) => column.score).map(meets);
  const query = sql<CutoffTallies>`
    with applicant as materialized (
      select seats.id, seats.verdict, seats.is_flagged, ${cutoff.column.cell} as score,
        ${isAbove(cutoff)} as is_above, ${by.cell} as value,
        ${sql.join([sql`true`, ...otherLines], sql` and `)} as meets_other_lines
      ${peopleOf(applicants, [by])}
    ), person as not materialized (
      select * from applicant where meets_other_lines
    )
    select
      count(*) filter (where is_above) as above_count,
      count(*) filter (where not is_above) as below_count,
      count(*) filter (where score is null) as unscored_count,
      count(*) filter (where is_above and verdict = 0) as undecided_above_count,
      count(*) filter (where not is_above and verdict = 0) as undecided_below_count,
      count(*) filter (where is_above and is_flagged) as flagged_above_count,
      ${digests},
      (
        select coalesce(json_agg(bar order by score), '[]')
        from (select score, count(*) from person where score is not null group by score) bar
      ) as distribution,
      (
        select coalesce(json_agg(tally order by value), '[]') from (
          select value, count(*) as size, count(*) filter (where is_above and meets_other_lines) as "passCount"
          from applicant where score is not null and meets_other_lines is not null group by value
        ) tally
      ) as groups
    from person
  `;
  return orNotFound((await withHashJoins(tx, () => query.execute(tx))).rows[0]);
}

export interface Undecided extends Digests {
  seats: { id: string; testId: string; isAbove: boolean }[];
}

/** Locks the pool's undecided people who have the score: test by test, and each test's seats by number. */
export async function lockUndecided(tx: Sql, cutoff: Cutoff): Promise<Undecided> {
  const query = sql<Undecided>`
    with person as materialized (
      select seats.id, seats.test_id, seats.verdict, ${isAbove(cutoff)} as is_above
      ${peopleOf(cutoff.pool, [])} and seats.verdict = 0 and ${cutoff.column.cell} is not null
      order by seats.test_id, seats.number
      for no key update of seats
    )
    select ${digests},
      coalesce(json_agg(json_build_object('id', id, 'testId', test_id, 'isAbove', is_above)), '[]') as seats
    from person
  `;
  return orNotFound((await withHashJoins(tx, () => query.execute(tx))).rows[0]);
}
