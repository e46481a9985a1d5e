import { type Expression, type SelectQueryBuilder, sql } from 'kysely';
import { newestFirstKeys, type Page, type Paging, type Sort } from '../../../contract/paging.ts';

/** One page of an ordered query, with the number of rows on all pages. */
export async function readPage<Db, Table extends keyof Db, Row>(
  query: SelectQueryBuilder<Db, Table, Row>,
  { page, pageSize }: Paging,
): Promise<Page<Row>> {
  const items = (await query
    .limit(pageSize)
    .offset((page - 1) * pageSize)
    .execute()) as Row[];
  if (page === 1 && items.length < pageSize) return { items, total: items.length };

  const counted = await query
    .clearSelect()
    .clearOrderBy()
    .select((eb) => eb.fn.countAll().as('total'))
    .$castTo<{ total: number }>()
    .executeTakeFirstOrThrow();
  return { items, total: counted.total };
}

/** The `order by` term that a list's query asks for, given an expression for each of its keys. */
export function sortedBy<Key extends string>(
  { sort, order }: Sort<Key>,
  expressions: Record<Key, Expression<unknown>>,
): Expression<unknown> {
  const isDescending = order ? order === 'desc' : newestFirstKeys.includes(sort);
  return sql`${expressions[sort]} ${isDescending ? sql`desc` : sql`asc`}`;
}

/** Orders the people in `seats` by the reading of their names, or by the name itself where there is none. */
export const personOrder = sql`search_key(coalesce(
  seats.kana, seats.name, (seats.typed_name ->> 'familyKana') || (seats.typed_name ->> 'givenKana')
)) collate "C"`;

/** Orders names alike on every database, whatever their width, case or kana script. */
export function nameOrder(column: string): Expression<string> {
  return sql`search_key(${sql.ref(column)}) collate "C"`;
}
