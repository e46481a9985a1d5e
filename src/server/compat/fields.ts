import { parseDate } from '../../domain/time/plain-date.ts';
import { tokyoDate, tokyoTime } from '../../domain/time/tokyo.ts';
import type { Payload } from './payload.ts';

/** Maps the specification's field names to the contract's, for fields that differ only in name and form. */
export type FieldMap<Ours> = { [Form in 'text' | 'number' | 'flag']?: Record<string, keyof Ours & string> };

/** Drops the undefined fields, so that spreading the rest over a stored record keeps what the caller left out. */
export function onlySent<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Partial<Fields>;
}

export function readFields<Ours>(
  sent: Payload,
  fieldMap: FieldMap<Ours>,
): { [Name in keyof Ours]?: unknown } {
  const entries = (['text', 'number', 'flag'] as const).flatMap((form) =>
    Object.entries(fieldMap[form] ?? {}).map(([theirs, ours]) => [ours, sent[form](theirs)]),
  );
  return onlySent(Object.fromEntries(entries));
}

/** Gives a record's fields under the specification's names, with each flag as 1 or 0. */
export function writeFields<Ours>(
  record: Ours,
  { text, number, flag }: FieldMap<Ours>,
): Record<string, unknown> {
  return Object.fromEntries([
    ...Object.entries({ ...text, ...number }).map(([theirs, ours]) => [theirs, record[ours]]),
    ...Object.entries(flag ?? {}).map(([theirs, ours]) => [theirs, Number(record[ours])]),
  ]);
}

/** The specification pairs a flag with a value, where we have a value that may be null. */
export function nullIfOff<Value>(flag: boolean | undefined, value: Value): Value | null {
  return flag === false ? null : value;
}

/** Spreads a list over numbered fields: `{ wt1: …, wt2: … }`. */
export function numbered<Value>(prefix: string, values: Value[]): Record<string, Value> {
  return Object.fromEntries(values.map((value, index) => [`${prefix}${index + 1}`, value]));
}

// The specification writes Tokyo's time as `2026-12-01 09:30`. Other text is passed on for the call to check.

const dayAndTime = /^\s*([^\sT]+)[\sT](\d{1,2}):(\d{1,2})(?::\d\d)?\s*$/;

export function writeTime(instant: string | null): string | null {
  return instant && `${tokyoDate(instant)} ${tokyoTime(instant)}`;
}

export function readInstant(text: string | undefined): string | undefined {
  const [, day = '', hour = '', minute = ''] = dayAndTime.exec(text ?? '') ?? [];
  const date = parseDate(day);
  return date ? `${date}T${hour.padStart(2, '0')}:${minute.padStart(2, '0')}:00+09:00` : text;
}

/** Gives the date of a text that may also hold a time of day. */
export function readDay<Absent extends null | undefined>(text: string | Absent): string | Absent {
  return dayAndTime.exec(text ?? '')?.[1] ?? text;
}
