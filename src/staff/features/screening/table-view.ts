import { z } from 'zod';
import { type CandidateColumn, maxColumns, type Pool } from '../../../contract/screening.ts';
import { type Condition, operators } from '../../../domain/screening/conditions.ts';
import type { Order } from '../../ui/table/sorting.ts';

/** What the candidate table shows. All of it is kept in the address, and a saved view stores it. */
export interface TableView extends Pool {
  sort?: string | undefined;
  order?: Order | undefined;
  /** Without it, the default columns and those that the conditions and the order name. */
  columns?: string[] | undefined;
}

const cell = z.union([z.string(), z.number(), z.null()]);
const typedConditions = z.array(
  z.tuple([
    z.string(),
    z.enum(operators),
    z.union([cell, z.array(cell)]),
    z.enum(['raw', 'standard']).optional(),
  ]),
);

/** Null when the text is damaged. It is never taken for "no conditions", which would show more people than meant. */
export function readWhere(address: URLSearchParams): Condition[] | null {
  try {
    const typed = typedConditions.parse(JSON.parse(address.get('where') ?? '[]'));
    return typed.map(([on, op, value, unit]) => ({ on, op, value, ...(unit && { isRaw: unit === 'raw' }) }));
  } catch {
    return null;
  }
}

export function readList(address: URLSearchParams, name: 'tests' | 'columns'): string[] | undefined {
  const typed = address.get(name);
  return typed === null ? undefined : [...new Set(typed.split(',').filter(Boolean))];
}

export function readView(address: URLSearchParams, testIds: string[]): TableView {
  return {
    testIds,
    where: readWhere(address) ?? [],
    poolsUnlikeScores: address.get('unlike') === 'pooled',
    sort: address.get('sort') ?? undefined,
    order: (['asc', 'desc'] as const).find((order) => order === address.get('order')),
    columns: readList(address, 'columns'),
  };
}

/** The address's values for those parts of a view that are given. Null stands for no value. */
export function addressValues(view: Partial<TableView>): Record<string, string | null> {
  const { testIds, where = [], poolsUnlikeScores, sort, order, columns } = view;
  const conditions = where.map(({ on, op, value, isRaw }) =>
    isRaw === undefined ? [on, op, value] : [on, op, value, isRaw ? 'raw' : 'standard'],
  );
  return {
    ...('testIds' in view && { tests: testIds?.join() ?? null }),
    ...('where' in view && { where: conditions.length > 0 ? JSON.stringify(conditions) : null }),
    ...('poolsUnlikeScores' in view && { unlike: poolsUnlikeScores ? 'pooled' : null }),
    ...('sort' in view && { sort: sort ?? null }),
    ...('order' in view && { order: order ?? null }),
    ...('columns' in view && { columns: columns?.join() ?? null }),
  };
}

export function queryString(values: Record<string, string | null>): string {
  const given = Object.entries(values).filter((entry): entry is [string, string] => entry[1] !== null);
  return `?${new URLSearchParams(given)}`;
}

/** Replaces one column's conditions, where the first of them stood. */
export function withConditions(where: Condition[], key: string, conditions: Condition[]): Condition[] {
  const place = where.findIndex(({ on }) => on === key);
  const others = where.filter(({ on }) => on !== key);
  const cut = place < 0 ? others.length : place;
  return [...others.slice(0, cut), ...conditions, ...others.slice(cut)];
}

export const isUnlike = ({ score }: CandidateColumn): boolean => (score?.bases.length ?? 0) > 1;
export const isJob = ({ score }: CandidateColumn): boolean => score?.kind === 'job';

/** A view with its defaults filled in, as the calls take it. */
export interface Layout {
  sort: string;
  order: Order;
  columns: string[];
}

/** One scale is no ground for ranking people unasked. */
const ranksPeople = (column: CandidateColumn): boolean =>
  column.score?.takesCutoff === true && column.score.kind !== 'scale' && !isUnlike(column);

/** A table opens with its first total or fit highest, or else with those who were tested last. Either puts the untested last. */
function orderOf(
  { sort, order }: TableView,
  catalogue: CandidateColumn[],
  shown: string[],
): Omit<Layout, 'columns'> {
  const columnOf = (key: string | undefined): CandidateColumn | undefined =>
    catalogue.find((each) => each.key === key);
  if (sort && (columnOf(sort) || sort === 'number' || sort === 'kana')) {
    return { sort, order: order ?? (columnOf(sort)?.score ? 'desc' : 'asc') };
  }
  const first = shown.map(columnOf).find((column) => column && ranksPeople(column));
  return { sort: first?.key ?? 'testedOn', order: 'desc' };
}

/** In the address, this stands for the columns of each person against every job. */
export const everyJob = 'jobs';

/** The jobs, and beside them the choice fields, one of which usually says what each person applied for. */
export function jobColumns(catalogue: CandidateColumn[]): string[] {
  const beside = catalogue.filter(
    ({ key, type }) => type === 'choice' && (isStanding(key) || key.startsWith('fields.')),
  );
  return inTableOrder([...catalogue.filter(isJob), ...beside]).slice(0, maxColumns);
}

const isStanding = (key: string): boolean => ['flags', 'verdict', 'interviews.overall'].includes(key);

/** Puts first what a decision rests on, so that a narrow screen shows it: totals and fits, flags, verdict and rating. */
export function inTableOrder(columns: CandidateColumn[]): string[] {
  const headline = columns.filter(({ score }) => score && score.kind !== 'scale' && score.kind !== 'stress');
  const standing = columns.filter(({ key }) => isStanding(key));
  const scores = columns.filter(({ score }) => score);
  const others = columns.filter(({ key }) => key !== 'test');
  return [...new Set([...headline, ...standing, ...scores, ...others, ...columns])].map(({ key }) => key);
}

export function layoutOf(view: TableView, catalogue: CandidateColumn[]): Layout {
  const named = [view.sort, ...view.where.map(({ on }) => on)];
  const known = new Set(catalogue.map(({ key }) => key));
  const defaults = catalogue.filter(({ key, isDefault }) => isDefault || named.includes(key));
  const chosen = view.columns?.join() === everyJob ? jobColumns(catalogue) : view.columns;
  const columns = chosen?.filter((key) => known.has(key)) ?? inTableOrder(defaults);
  return { ...orderOf(view, catalogue, columns), columns };
}

/** The pooled tests' names by id. */
export function testNamesOf(catalogue: CandidateColumn[]): Map<string, string> {
  const tests = catalogue.find(({ key }) => key === 'test')?.choices ?? [];
  return new Map(tests.map(({ value, label }) => [String(value), label]));
}

/** Drops the opening words that all the pooled tests share, so that a narrow cell shows what tells them apart. */
export function shortTestName(name: string, { choices = [] }: Pick<CandidateColumn, 'choices'>): string {
  const words = name.split(/(?<=\s)/);
  const isShared = (count: number): boolean =>
    choices.every(({ label }) => label.startsWith(words.slice(0, count).join('')));
  const firstOwn = words.findIndex((_, index) => !isShared(index + 1));
  return words.slice(Math.max(0, firstOwn)).join('');
}
