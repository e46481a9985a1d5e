import { plainDate } from './plain-date.ts';

// The eras, newest first. An era ends on the day before the next one starts.
const eras = [
  { names: ['令和', '令', 'R'], start: '2019-05-01' },
  { names: ['平成', '平', 'H'], start: '1989-01-08' },
  { names: ['昭和', '昭', 'S'], start: '1926-12-25' },
  { names: ['大正', '大', 'T'], start: '1912-07-30' },
  { names: ['明治', '明', 'M'], start: '1868-10-23' },
];

export const eraNames = eras.flatMap((era) => era.names);

/** The plain date, or null when the calendar or the era has no such day: 平成 ended on 31年4月30日. */
export function eraDate(eraName: string, year: number, month: number, day: number): string | null {
  const era = eras.find(({ names }) => names.includes(eraName.toUpperCase()));
  if (!era) return null;
  const date = plainDate(Number(era.start.slice(0, 4)) + year - 1, month, day);
  return date && eras.find(({ start }) => start <= date) === era ? date : null;
}

/** A date's era by its three names, the longest first, and its year in that era. Null before 明治. */
export function eraOf(date: string): { names: string[]; year: number } | null {
  const era = eras.find(({ start }) => start <= date);
  return era
    ? { names: era.names, year: Number(date.slice(0, 4)) - Number(era.start.slice(0, 4)) + 1 }
    : null;
}
