import { foldWidth } from '../../../domain/japanese/text.ts';
import { parseDate } from '../../../domain/time/plain-date.ts';
import { tokyoInstant, toTokyoIso } from '../../../domain/time/tokyo.ts';

// A form holds text. These functions turn it into what the contract takes, or into a value that its schemas refuse.

/** Reads a typed number. A blank gives undefined and other text NaN, because the schemas have a message for each. */
export function toNumber(typed: string): number | undefined {
  // With the IME on, the minus key gives a long vowel mark or a minus sign.
  const folded = foldWidth(typed).replace(/^[ー−‐]/, '-');
  if (folded === '') return undefined;
  const isNumber = /^[-+]?(?:\d+|\d{1,3}(?:,\d{3})+)(?:\.\d+)?$/.test(folded);
  return isNumber ? Number(folded.replaceAll(',', '')) : Number.NaN;
}

const dateAndTime = /^(.+?)(?:\s+|(?<=日))([01]?\d|2[0-3])[:時]([0-5]\d)分?$/;

/** Reads `2026/12/01 9:30` as Tokyo's time. Null when there is no such moment. */
export function toInstant(typed: string): string | null {
  const [, day = '', hour = '', minute = ''] = dateAndTime.exec(foldWidth(typed)) ?? [];
  const date = parseDate(day);
  return date && toTokyoIso(tokyoInstant(date, `${hour.padStart(2, '0')}:${minute}`));
}
