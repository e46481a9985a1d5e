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
import { type Sorting, useSorting } from '../../ui/table/sorting.ts';
import { examinees, examineeList as texts } from './messages.ts';

export type Measure = Reply<typeof examineeCalls.listMeasures>['measures'][number];
export type ListQuery = NonNullable<Request<typeof examineeCalls.listExaminees>['query']>;

/** The list's filters and order, all of which are kept in the address. */
export interface ListView {
  filters: Filter[];
  values: Record<string, string>;
  /** The filters, as the calls take them. */
  matching: ListQuery;
  sorting: Sorting;
  /** The score that is sorted by, if any. */
  measure: Measure | undefined;
  /** Whether the user has set a date, which does not hide those who have none. */
  hasOwnDates: boolean;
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
  const [address] = useSearchParams();
  const filters = filtersOn(tokyoDate(new Date()));
  const values = useFilters(filters);
  const sorting = useSorting([...plainSorts, ...measures.map(({ key }) => key)], {
    sort: 'number',
    order: 'asc',
  });
  const measure = measures.find(({ key }) => key === sorting.sort);

  return {
    filters,
    values,
    matching: values,
    // As in the API, a score without an order puts the highest first.
    sorting: measure && !address.has('order') ? { ...sorting, order: 'desc' } : sorting,
    measure,
    hasOwnDates: Boolean(address.get('from') || address.get('to')),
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
