import type { Reply } from '../../../contract/call.ts';
import { Problem } from '../../../contract/problems.ts';
import { type CandidateRow, maxCandidatesAtOnce, type screeningCalls } from '../../../contract/screening.ts';
import { groupedBy, inGroups } from '../../../domain/arrays.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body } from '../../platform/http/route.ts';
import { readAsOf } from '../examinees/holders.ts';
import { listSeatsById } from '../examinees/queries.ts';
import { plainSortKeys } from '../results/list-queries.ts';
import { loadRecords, seatsPerTransaction, toListed } from '../results/records.ts';
import { auditPeople, columnOf, comparedColumnOf, hasUnlikeScores, loadPool, type Pool } from './pool.ts';
import type { Column, FoundSeat, Narrowing } from './pool-sql.ts';
import { findPeople, type Ordering, readCells } from './search-queries.ts';

type Calls = typeof screeningCalls;
export type Layout = Pick<Body<Calls['searchCandidates']>, 'sort' | 'order' | 'columns'>;

export function orderingOf(pool: Pool, { sort, order }: Layout): Ordering {
  if (sort === 'number') return { by: null, direction: order ?? 'asc' };
  if (sort === 'kana' || sort === 'testedAt') {
    return { by: { key: plainSortKeys[sort] }, direction: order ?? 'asc' };
  }
  const { cell, sortKey = cell, join, score } = comparedColumnOf(pool, sort, 'sort');
  return { by: { key: sortKey, join }, direction: order ?? (score ? 'desc' : 'asc') };
}

export function shownColumns(pool: Pool, { sort, columns }: Layout): Column[] {
  if (columns) return [...new Set(columns.map((key, index) => columnOf(pool, key, `columns.${index}`)))];
  const used = [sort, ...pool.filters.map(({ column }) => column.key)];
  return pool.columns.filter(({ key, isDefault }) => isDefault || used.includes(key));
}

function byTest(seats: FoundSeat[]): { testId: string; examineeIds: string[] }[] {
  return [...groupedBy(seats, ({ testId }) => testId)].map(([testId, own]) => ({
    testId,
    examineeIds: own.map(({ id }) => id),
  }));
}

/** Everyone whom a search finds, in order. */
export async function findEveryone(
  tx: Sql,
  pool: Pool,
  narrowing: Narrowing,
  ordering: Ordering,
): Promise<FoundSeat[]> {
  const range = { limit: maxCandidatesAtOnce, offset: 0 };
  const { total, seats } = await findPeople(tx, pool, narrowing, ordering, range);
  if (total > maxCandidatesAtOnce) throw new Problem('too_many_candidates', { limit: maxCandidatesAtOnce });
  return seats;
}

const readPoolAsOf = (tx: Sql, { tests }: Pool): Promise<string> =>
  readAsOf(tx, ...tests.map(({ id }) => id));

async function readRows(
  context: StaffContext,
  tx: Sql,
  { tests }: Pool,
  columns: Column[],
  page: FoundSeat[],
): Promise<CandidateRow[]> {
  const ids = page.map(({ id }) => id);
  const parts = tests.flatMap((test) => test.parts);
  const listed = await toListed(
    tx,
    context,
    tests,
    await loadRecords(tx, parts, await listSeatsById(tx, ids)),
  );
  const cells = await readCells(tx, columns, ids);
  return page.flatMap(({ id, testId }) => {
    const [row, own] = [listed.find((each) => each.id === id), cells.get(id)];
    if (!row || !own) return [];
    const values = columns.map(({ key }, index) => [key, own[index]]);
    return { ...row, testId, values: Object.fromEntries(values) };
  });
}

export async function searchCandidates(
  context: StaffContext,
  customerId: string,
  { search, page, pageSize, ...input }: Body<Calls['searchCandidates']>,
): Promise<Reply<Calls['searchCandidates']>> {
  const { pool, columns, asOf, total, seats } = await context.transaction(async (tx) => {
    const pool = await loadPool(context, tx, customerId, input);
    const [ordering, columns] = [orderingOf(pool, input), shownColumns(pool, input)];
    const asOf = await readPoolAsOf(tx, pool);
    const range = { limit: pageSize, offset: (page - 1) * pageSize };
    const found = await findPeople(tx, pool, { search }, ordering, range);
    await auditPeople(context, tx, pool, found.seats);
    return { pool, columns, asOf, ...found };
  });

  const items: CandidateRow[] = [];
  for (const group of inGroups(seats, seatsPerTransaction)) {
    items.push(...(await context.transaction((tx) => readRows(context, tx, pool, columns, group))));
  }
  const keysOf = (some: Column[]): string[] => some.map(({ key }) => key);
  return {
    items,
    total,
    columns: keysOf(columns),
    unlikeColumns: keysOf(columns.filter(hasUnlikeScores)),
    asOf,
  };
}

export function listCandidateIds(
  context: StaffContext,
  customerId: string,
  { search, ...input }: Body<Calls['listCandidateIds']>,
): Promise<Reply<Calls['listCandidateIds']>> {
  return context.transaction(async (tx) => {
    const pool = await loadPool(context, tx, customerId, input);
    const asOf = await readPoolAsOf(tx, pool);
    const seats = await findEveryone(tx, pool, { search }, { by: null, direction: 'asc' });
    await auditPeople(context, tx, pool, seats);
    return { tests: byTest(seats), asOf };
  });
}

export function listCandidateColumns(
  context: StaffContext,
  customerId: string,
  testIds: string[],
): Promise<Reply<Calls['listCandidateColumns']>> {
  return context.transaction(async (tx) => {
    const { columns } = await loadPool(context, tx, customerId, { testIds });
    return { items: columns };
  });
}
