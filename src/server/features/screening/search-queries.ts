import { type Expression, type Selectable, sql } from 'kysely';
import type { CellValue } from '../../../domain/screening/conditions.ts';
import { isOneOf } from '../../platform/database/conditions.ts';
import { withHashJoins } from '../../platform/database/planner-hints.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';
import { type Column, type FoundSeat, joinsOf, type Narrowing, type People, peopleOf } from './pool-sql.ts';

export interface Ordering {
  /** Null keeps the order of the tests and their seats. */
  by: { key: Expression<unknown>; join?: Column['join'] } | null;
  direction: 'asc' | 'desc';
}

/** Counts the people and gives a range of them in order, in one pass. Blanks come last, and ties keep their seat order. */
export async function findPeople(
  tx: Sql,
  pool: People,
  narrowing: Narrowing,
  { by, direction }: Ordering,
  { limit, offset }: { limit: number; offset: number },
): Promise<{ total: number; seats: FoundSeat[] }> {
  const way = sql.raw(direction);
  const order = by ? sql`sort_key ${way} nulls last, place, number` : sql`place ${way}, number ${way}`;
  const query = sql<{ total: number; seats: FoundSeat[] }>`
    with found as materialized (
      select seats.id, seats.test_id, seats.number, ${by?.key ?? sql`null`} as sort_key,
        array_position(${pool.tests.map(({ id }) => id)}::uuid[], seats.test_id) as place
      ${peopleOf(pool, by ? [by] : [], narrowing)}
    )
    select (select count(*) from found) as total, (
      select coalesce(json_agg(json_build_object('id', id, 'testId', test_id) order by ${order}), '[]')
      from (select * from found order by ${order} limit ${limit} offset ${offset}) page
    ) as seats
  `;
  const { rows } = await withHashJoins(tx, () => query.execute(tx));
  return rows[0] ?? { total: 0, seats: [] };
}

/** Reads some seats' cells, in the order of `columns`. A seat that was erased meanwhile is left out. */
export async function readCells(
  tx: Sql,
  columns: Pick<Column, 'cell' | 'join'>[],
  seatIds: string[],
): Promise<Map<string, CellValue[]>> {
  const cells = columns.map(({ cell }) => sql`to_json(${cell})`);
  const query = sql<{ id: string; cells: CellValue[] }>`
    select seats.id, to_json(array[${sql.join(cells)}]::json[]) as cells
    from seats ${joinsOf(columns)}
    where seats.id = any (${seatIds}::uuid[]) and seats.erased_at is null
  `;
  const { rows } = await withHashJoins(tx, () => query.execute(tx));
  return new Map(rows.map(({ id, cells }) => [id, cells]));
}

type NamedSeat = Pick<Selectable<Tables['seats']>, 'id' | 'number' | 'name' | 'kana' | 'typedName'>;

export async function listNames(tx: Sql, seatIds: string[]): Promise<Map<string, NamedSeat>> {
  const seats = await tx
    .selectFrom('seats')
    .select(['id', 'number', 'name', 'kana', 'typedName'])
    .where(isOneOf('id', seatIds))
    .execute();
  return new Map(seats.map((seat) => [seat.id, seat]));
}

export async function hasInterviews(tx: Sql, testIds: string[]): Promise<boolean> {
  const first = tx.selectFrom('interviews').select('id').where(isOneOf('testId', testIds)).limit(1);
  return (await first.executeTakeFirst()) !== undefined;
}
