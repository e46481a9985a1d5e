import { addDays, addMonths } from '../time/plain-date.ts';

// A month is `YYYY-MM`.

export function monthOf(date: string): string {
  return date.slice(0, 7);
}

export function monthAfter(month: string, count: number): string {
  return monthOf(addMonths(`${month}-01`, count));
}

export function lastDayOf(month: string): string {
  return addDays(`${monthAfter(month, 1)}-01`, -1);
}

/** Writes a month as `2026年12月`. */
export function formatMonth(month: string): string {
  return `${month.slice(0, 4)}年${Number(month.slice(5))}月`;
}
