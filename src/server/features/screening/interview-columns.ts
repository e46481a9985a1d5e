import { type Expression, sql } from 'kysely';
import { formatPeople } from '../../../domain/japanese/counts.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { countWithheld } from '../interviews/rating-queries.ts';
import { listScales } from '../interviews/scale-queries.ts';
import type { TestWithParts } from '../tests/parts.ts';
import type { Column } from './pool-sql.ts';
import { hasInterviews } from './search-queries.ts';

const meanOf = (rating: Expression<unknown>): Expression<number> => sql`round(avg(${rating}), 1)::float8`;

/**
 * The latest interview day and the mean ratings. They are read as the caller, so they leave out the ratings that
 * the caller may not see yet.
 */
export async function loadInterviewColumns(
  tx: Sql,
  customerId: string,
  tests: TestWithParts[],
): Promise<Column[]> {
  const testIds = tests.map(({ id }) => id);
  const scales = await listScales(tx, customerId);
  const common = { group: '面接', type: 'number', isDefault: false } as const;
  const isInUse = await hasInterviews(tx, testIds);
  // A withheld rating looks like none, so the label says so wherever it goes: headings, files and a decision's criteria.
  const withheldCount = isInUse ? await countWithheld(tx, testIds) : 0;
  const caveat = withheldCount > 0 ? `（自分が未評価の${formatPeople(withheldCount)}を除く）` : '';

  const days = sql`left join (
    select seat_id, max(date) as day from interviews where test_id = any (${testIds}::uuid[]) group by seat_id
  ) interviewed on interviewed.seat_id = seats.id`;
  const means = scales.map(({ key }) => meanOf(sql`(ratings ->> ${key}::text)::integer`));
  const ratings = sql`left join (
    select seat_id, count(*)::float8 as count, ${meanOf(sql`overall`)} as overall,
      array[${sql.join(means)}]::float8[] as means
    from interview_ratings where test_id = any (${testIds}::uuid[]) group by seat_id
  ) rated on rated.seat_id = seats.id`;

  return [
    {
      ...common,
      key: 'interviews.date',
      label: '面接日',
      type: 'date',
      cell: sql`to_char(interviewed.day, 'YYYY-MM-DD')`,
      join: days,
    },
    {
      ...common,
      key: 'interviews.overall',
      label: `面接の総合評価${caveat}`,
      isDefault: isInUse,
      cell: sql`rated.overall`,
      join: ratings,
    },
    {
      ...common,
      key: 'interviews.count',
      label: `面接の評価数${caveat}`,
      cell: sql`coalesce(rated.count, 0)`,
      join: ratings,
    },
    ...scales.map(
      ({ key, name, isRetired }, index): Column => ({
        ...common,
        key: `interviews.scales.${key}`,
        label: `面接 ${name}${isRetired ? '（変更前）' : ''}${caveat}`,
        cell: sql`rated.means[${sql.lit(index + 1)}]`,
        join: ratings,
      }),
    ),
  ];
}
