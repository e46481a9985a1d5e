import { foldWidth } from '../japanese/text.ts';
import { eraDate, eraNames } from './era-date.ts';
import { plainDate } from './plain-date.ts';

export type DateFault = 'noSuchDay' | 'ambiguousOrder' | 'shortYear' | 'hasTime' | 'unreadable';
type WrittenDate = { date: string } | { fault: DateFault };

const months = 'january february march april may june july august september october november december'.split(
  ' ',
);
const era = `(${eraNames.join('|')})[ .]?`;

// These patterns match a date whose separators have been replaced by slashes.
const yearFirst = /^(\d{4})\/(\d{1,2})\/(\d{1,2})$|^(\d{4})(\d{2})(\d{2})$/;
const eraFirst = new RegExp(`^${era}/?(?:(\\d{1,2})/(\\d{1,2})/(\\d{1,2})|(\\d{2})(\\d{2})(\\d{2}))$`, 'i');
const yearLast = /^(\d{1,2})\/(\d{1,2})\/(\d{4})$/;
const namedMonth = [
  /^(?<day>\d{1,2})(?:st|nd|rd|th)?\/(?<month>[a-z]{3,})\/(?<year>\d{4})$/,
  /^(?<month>[a-z]{3,})\/(?<day>\d{1,2})(?:st|nd|rd|th)?\/(?<year>\d{4})$/,
  /^(?<year>\d{4})\/(?<month>[a-z]{3,})\/(?<day>\d{1,2})$/,
];
const shortYear = /^\w{1,3}\/\w{1,3}\/\d{1,2}$|^\d{6}$/;

const time = /[ T](?:午前|午後)?\d{1,2}[:時].*$/;
const midnight =
  /^[ T](?:(?:午前)?0?0[:時][0:.分秒]*(?: ?AM)?|12:00(?::00)? ?AM) ?(?:Z|UTC|JST|[+-][\d:]+)?$/i;
/** 西暦 before a date, 生まれ after it, and a weekday or the other calendar's year in brackets. */
const remarks =
  /^西暦|生(?:まれ)?$|\([^()]*\)|[月火水木金土日]曜日?|^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*/gi;

const kanjiDigits = '〇一二三四五六七八九';

function withArabicNumerals(text: string): string {
  return text
    .replace('元', '1')
    .replace(/[〇一二三四五六七八九]/g, (digit) => String(kanjiDigits.indexOf(digit)))
    .replace(/(\d?)十(\d?)/g, (_, tens, ones) => `${tens || 1}${ones || 0}`);
}

function captured(pattern: RegExp, text: string): string[] | undefined {
  return pattern.exec(text)?.slice(1).filter(Boolean);
}

function existing(date: string | null): WrittenDate {
  return date ? { date } : { fault: 'noSuchDay' };
}

function readParts(text: string): WrittenDate {
  const western = captured(yearFirst, text);
  if (western) return existing(plainDate(Number(western[0]), Number(western[1]), Number(western[2])));

  const [eraName, ...inEra] = captured(eraFirst, text) ?? [];
  if (eraName) return existing(eraDate(eraName, Number(inEra[0]), Number(inEra[1]), Number(inEra[2])));

  const [first, second, year] = captured(yearLast, text)?.map(Number) ?? [];
  if (first !== undefined && second !== undefined && year !== undefined) {
    const monthFirst = plainDate(year, first, second);
    const dayFirst = plainDate(year, second, first);
    if (monthFirst && dayFirst && monthFirst !== dayFirst) return { fault: 'ambiguousOrder' };
    return existing(monthFirst ?? dayFirst);
  }

  for (const pattern of namedMonth) {
    const parts = pattern.exec(text.toLowerCase())?.groups;
    const month = months.findIndex((name) => parts?.month && name.startsWith(parts.month)) + 1;
    if (parts && month > 0) return existing(plainDate(Number(parts.year), month, Number(parts.day)));
  }
  return { fault: shortYear.test(text) ? 'shortYear' : 'unreadable' };
}

/** Reads a date as people and spreadsheets write it in a file. What can be read two ways is a fault. */
export function readWrittenDate(text: string): WrittenDate {
  const bare = withArabicNumerals(foldWidth(text)).replace(remarks, '').trim();
  const clock = time.exec(bare)?.[0];
  const slashed = bare
    .replace(time, '')
    .replace(/[\s/.,年月日ー−\p{Dash_Punctuation}]+/gu, '/')
    .replace(/^\/|\/$/g, '');
  const read = readParts(slashed);
  // 15:00 is what midnight in Tokyo becomes in UTC, a day early, so only midnight is safe to drop.
  return 'date' in read && clock && !midnight.test(clock) ? { fault: 'hasTime' } : read;
}
