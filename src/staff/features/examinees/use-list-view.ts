import { useSearchParams } from 'react-router';
import type { Reply, Request } from '../../../contract/call.ts';
import type { examineeCalls } from '../../../contract/examinees.ts';
import { verdictLabels } from '../../../domain/examinees/person.ts';
import { partStatuses } from '../../../domain/examinees/status.ts';
import { plainSorts } from '../../../domain/scoring/measures.ts';
import { addMonths } from '../../../domain/time/plain-date.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import { statusLabels } from '../../ui/messages/common.ts';
import { type Filter, isFiltered, useFilters } from '../../ui/table/filters.ts';
import { examinees, examineeList as texts } from './messages.ts';

export type Measure = Reply<typeof examineeCalls.listMeasures>['measures'][number];
export type ListQuery = NonNullable<Request<typeof examineeCalls.listExaminees>['query']>;
type Order = 'asc' | 'desc';

/** The list's filters and order, all of which are kept in the address. */
export interface ListView {
  filters: Filter[];
  values: Record<string, string>;
  /** The filters, as the calls take them. */
  matching: ListQuery;
  sort: string;
  order: Order;
  /** The score that is sorted by, if any. */
  measure: Measure | undefined;
  /** A new sort begins in its own default direction. */
  setSort: (sort: string) => void;
  setOrder: (order: Order) => void;
}

const anyChoice = { value: '', label: examinees.all };

function filtersOn(today: string): Filter[] {
  const statuses = partStatuses.map((value) => ({ value, label: statusLabels[value] }));
  const verdicts = Object.entries(verdictLabels).map(([value, label]) => ({ value, label }));
  return [
    { name: 'search', label: texts.search },
    { name: 'status', label: examinees.status, choices: [anyChoice, ...statuses] },
    { name: 'verdict', label: examinees.verdict, choices: [anyChoice, ...verdicts] },
    { name: 'from', label: texts.from, kind: 'date', initial: addMonths(today, -12) },
    { name: 'to', label: texts.to, kind: 'date', initial: today },
  ];
}

export function useListView(measures: Measure[]): ListView {
  const [address, setAddress] = useSearchParams();
  const filters = filtersOn(tokyoDate(new Date()));
  const values = useFilters(filters);

  // An old bookmark may name a score that the test no longer has.
  const measure = measures.find(({ key }) => key === address.get('sort'));
  const sort = measure?.key ?? plainSorts.find((known) => known === address.get('sort')) ?? 'number';
  const typedOrder = (['asc', 'desc'] as const).find((known) => known === address.get('order'));

  function change(name: 'sort' | 'order', value: string): void {
    // Reads `location`, because `address` lags until the previous change has been rendered.
    const changed = new URLSearchParams(location.search);
    changed.delete('page');
    changed.delete('order');
    changed.set(name, value);
    setAddress(changed, { preventScrollReset: true });
  }

  const order = typedOrder ?? (measure ? 'desc' : 'asc');
  return {
    filters,
    values,
    matching: values,
    sort,
    order,
    measure,
    setSort: (value) => change('sort', value),
    setOrder: (value) => change('order', value),
  };
}

/** The list's filters, or undefined while they hide nobody. The default dates hide only an old test's people. */
export function useNarrowingFilter(test: { startsAt: string }): ListQuery | undefined {
  const today = tokyoDate(new Date());
  const values = useFilters(filtersOn(today));
  const { from, to, ...others } = values;
  const hidesDays = (from && from > tokyoDate(test.startsAt)) || (to && to < today);
  return hidesDays || isFiltered(others) ? values : undefined;
}
