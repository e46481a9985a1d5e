import { useSearchParams } from 'react-router';
import { useAddressChange } from '../address.ts';

export type Order = 'asc' | 'desc';
export type SortValue = string | number | null | undefined;

export interface Sorting<Key extends string = string> {
  sort: Key;
  order: Order;
  onSort: (sort: string, order: Order) => void;
}

/** Keeps a list's order in the address, as `sort` and `order`. An unknown key gives the initial order. */
export function useSorting<Key extends string>(
  keys: readonly Key[],
  initial: { sort: NoInfer<Key>; order: Order },
): Sorting<Key> {
  const [search] = useSearchParams();
  const change = useAddressChange();
  const onSort = (sort: string, order: Order): void => change({ sort, order });

  const sort = keys.find((key) => key === search.get('sort'));
  if (sort === undefined) return { ...initial, onSort };
  return { sort, order: search.get('order') === 'desc' ? 'desc' : 'asc', onSort };
}

const collator = new Intl.Collator('ja', { numeric: true });

/** Sorts rows in the browser. Rows without a value come last in either order. */
export function sortRows<Row>(rows: Row[], sortValue: (row: Row) => SortValue, order: Order): Row[] {
  const direction = order === 'asc' ? 1 : -1;

  return [...rows].sort((first, second) => {
    const a = sortValue(first) ?? '';
    const b = sortValue(second) ?? '';
    if (a === '' || b === '') return Number(a === '') - Number(b === '');
    if (typeof a === 'number' && typeof b === 'number') return direction * (a - b);
    return direction * collator.compare(String(a), String(b));
  });
}

export const newestFirst = { sort: 'createdAt', order: 'desc' } as const;

/** Keeps the order of a log, which sorts only by its `createdAt` column. */
export function useTimeSorting(): Sorting {
  return useSorting(['createdAt'], newestFirst);
}
