import { foldWidth } from '../japanese/text.ts';

// A plain date is `YYYY-MM-DD` and belongs to no time zone.

/** The date with these parts, or null when the calendar has none: 02/31 is never moved to March. */
export function plainDate(year: number, month: number, day: number): string | null {
  if (![year, month, day].every(Number.isInteger) || year < 1000 || year > 9999) return null;
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists =
    date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? date.toISOString().slice(0, 10) : null;
}

const separated = /^(\d{4})\s*[-/.年ー−‐]\s*(\d{1,2})\s*[-/.月ー−‐]\s*(\d{1,2})\s*日?$/;
const compact = /^(\d{4})(\d{2})(\d{2})$/;

/** Reads a year-first date as people type it: `2004/4/2`, `２００４．４．２`, `20040402`, `2004年4月2日`. */
export function parseDate(text: string): string | null {
  const folded = foldWidth(text);
  const parts = separated.exec(folded) ?? compact.exec(folded);
  return parts && plainDate(Number(parts[1]), Number(parts[2]), Number(parts[3]));
}

export function addDays(date: string, days: number): string {
  const moved = new Date(`${date}T00:00:00Z`);
  moved.setUTCDate(moved.getUTCDate() + days);
  return moved.toISOString().slice(0, 10);
}

/** A person's age on a date, in completed years. */
export function ageOn(birthDate: string, date: string): number {
  const years = Number(date.slice(0, 4)) - Number(birthDate.slice(0, 4));
  return date.slice(5) < birthDate.slice(5) ? years - 1 : years;
}

/** Adds months to a date. A day that the month lacks becomes its last: one month before 03/31 is 02/28. */
export function addMonths(date: string, months: number): string {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  const lastDay = new Date(Date.UTC(year, month + months, 0));
  lastDay.setUTCDate(Math.min(day, lastDay.getUTCDate()));
  return lastDay.toISOString().slice(0, 10);
}
