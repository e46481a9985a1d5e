import { z } from 'zod';
import { hasTooManyMarks } from '../japanese/text.ts';

// Control characters and lone surrogates are refused: PostgreSQL's JSON cannot hold them all, and texts are one line.
export const printable = z
  .string()
  .trim()
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, '改行などの制御文字や、壊れた文字は使えません。取り除いてください。')
  .refine((value) => !hasTooManyMarks(value), '濁点などの結合文字が続きすぎています。取り除いてください。');

export const text = (maxLength: number): z.ZodString => printable.min(1).max(maxLength);

/** A list's length is checked before its entries, so an overlong one is refused at once. */
export function list<Entry extends z.ZodType>(
  entry: Entry,
  min: number,
  max: number,
): z.ZodType<z.output<Entry>[]> {
  return z.array(z.unknown()).min(min).max(max).pipe(z.array(entry));
}

// Ids become object keys and column names, so inherited names such as "constructor" are refused.
export const id = z
  .string()
  .regex(/^[A-Za-z][\w-]{0,39}$/, '英字で始まる40文字以内の半角英数字（_ と - も可）にしてください。')
  .refine((value) => !(value in Object.prototype), 'このIDは予約されています。別のIDにしてください。');

export const code = z
  .string()
  .regex(/^[A-Z][A-Z0-9-]{0,19}$/, '英大文字で始まる20文字以内の半角英大文字・数字・- にしてください。');

export const maxScales = 40;
export const maxItems = 500;

/** A publisher's key for one question: for each scale that it counts for, the points of each choice. */
export const points = z
  .record(z.string(), z.unknown())
  .refine((key) => Object.keys(key).length <= maxScales, `尺度は${maxScales}件以下にしてください。`)
  .pipe(z.record(id, list(z.number().min(-1000).max(1000), 2, 9)));

export type Points = z.output<typeof points>;

/** A result card's four texts: a headline, the tendency, where it helps at work, and a hint. */
export const cardTexts = list(text(200), 4, 4);
