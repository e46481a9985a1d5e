import { addMonths } from '../../../domain/time/plain-date.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import type { Filter } from '../../ui/table/filters.ts';
import { logs } from './messages.ts';

/** A period that starts out as one month ago to today. */
export function lastMonthFilters(): Filter<'from' | 'to'>[] {
  const today = tokyoDate(new Date());
  return [
    { name: 'from', label: logs.from, kind: 'date', initial: addMonths(today, -1) },
    { name: 'to', label: logs.to, kind: 'date', initial: today },
  ];
}
