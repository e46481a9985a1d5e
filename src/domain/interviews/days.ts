const weekdays = '日月火水木金土';

export function weekdayOf(date: string): string {
  return weekdays.charAt(new Date(`${date}T00:00Z`).getUTCDay());
}

/** A day without its year, as in `03/10（水）`. */
export function shortDay(date: string): string {
  return `${date.slice(5).replace('-', '/')}（${weekdayOf(date)}）`;
}

export function fullDay(date: string): string {
  return `${date.slice(0, 4)}/${shortDay(date)}`;
}

/** A date of another century is a slip of the finger. */
export function isPlausibleDay(date: string): boolean {
  return date.startsWith('20');
}
