import { useSearchParams } from 'react-router';
import { foldWidth } from '../../../domain/japanese/text.ts';
import { addMonths, parseDate } from '../../../domain/time/plain-date.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import { filterBar } from '../messages/common.ts';

export interface Filter<Name extends string = string> {
  /** The filter's name in the address and in the call's query. */
  name: Name;
  label: string;
  kind?: 'date' | 'year';
  /** Choices make the filter a dropdown. */
  choices?: { value: string; label: string }[];
  /** The filter's value while the address has none. A date is `YYYY-MM-DD`. */
  initial?: string;
}

function numbersUpTo(last: number): Filter['choices'] {
  const numbers = Array.from({ length: last }, (_, index) => String(index + 1));
  return [{ value: '', label: filterBar.any }, ...numbers.map((value) => ({ value, label: value }))];
}

/** Filters for year, month and day, each of which may be left blank. */
export const datePartFilters: Filter<'year' | 'month' | 'day'>[] = [
  { name: 'year', label: filterBar.year, kind: 'year' },
  { name: 'month', label: filterBar.month, choices: numbersUpTo(12) },
  { name: 'day', label: filterBar.day, choices: numbersUpTo(31) },
];

/** Reads a typed filter as the call takes it. Null when the text is not valid. */
export function readFilter(filter: Filter, typed: string): string | null {
  const text = typed.trim();
  if (text === '') return '';
  if (filter.choices) return filter.choices.some((choice) => choice.value === text) ? text : null;
  if (filter.kind === 'year') return /^([1-9]\d{3})年?$/.exec(foldWidth(text))?.[1] ?? null;
  return filter.kind === 'date' ? parseDate(text) : text;
}

export function isFiltered(values: Record<string, string>): boolean {
  return Object.values(values).some((value) => value !== '');
}

/** The filters' values by name. A blank one is left out of the call. */
export function useFilters<Name extends string>(filters: Filter<Name>[]): Record<Name, string> {
  const [search] = useSearchParams();
  const entries = filters.map((filter) => {
    const typed = search.get(filter.name);
    return [filter.name, (typed === null ? null : readFilter(filter, typed)) ?? filter.initial ?? ''];
  });
  return Object.fromEntries(entries);
}

/** Start and end dates, which at first cover the last few months up to today. */
export function periodFilters(months: number): Filter<'from' | 'to'>[] {
  const today = tokyoDate(new Date());
  return [
    { name: 'from', label: filterBar.from, kind: 'date', initial: addMonths(today, -months) },
    { name: 'to', label: filterBar.to, kind: 'date', initial: today },
  ];
}
