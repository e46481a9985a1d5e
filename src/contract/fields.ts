import { z } from 'zod';
import { bareAddress, emailPattern, maxEmailLength } from '../domain/email.ts';
import { formatCount } from '../domain/japanese/counts.ts';
import {
  foldWidth,
  hasTooManyMarks,
  isHiragana,
  tidySpaces,
  toHiragana,
  withoutInvisibles,
} from '../domain/japanese/text.ts';
import { parseDate } from '../domain/time/plain-date.ts';

// Input fields, shared by the forms and the server. Every message names the field and the remedy.

const maxTextLength = 1000;

function tooLong(label: string, maxLength: number): string {
  return `${label}は${formatCount(maxLength)}文字以内で入力してください。`;
}

/**
 * The first step of every text field. It refuses far too long a text before any work on it: without `abort`, Zod
 * would run the later steps. The margin allows for what those steps remove, such as spaces and half-width voicing
 * marks.
 */
function text(label: string, maxLength: number): z.ZodString {
  return z
    .string({
      error: ({ input }) => (input == null ? `${label}は必須です。` : `${label}は文字列で入力してください。`),
    })
    .refine((typed) => typed.length <= 2 * maxLength + 1000, {
      error: tooLong(label, maxLength),
      abort: true,
    });
}

function storable(label: string, maxLength: number): z.ZodString {
  return z
    .string()
    .max(maxLength, tooLong(label, maxLength))
    .regex(/^(?:\n|[^\p{Cc}\p{Cs}])*$/u, `${label}に使えない文字（制御文字）があります。取り除いてください。`)
    .refine(
      (typed) => !hasTooManyMarks(typed),
      `${label}で、濁点などの結合文字が続きすぎています。取り除いてください。`,
    );
}

type TextField = z.ZodType<string, string>;

/** A field of one line. Its spaces are tidied, and the rest is stored as typed. */
export function requiredText(label: string, maxLength = maxTextLength): TextField {
  return text(label, maxLength)
    .overwrite(tidySpaces)
    .regex(/[^\s\p{Default_Ignorable_Code_Point}]/u, `${label}は必須です。`)
    .pipe(storable(label, maxLength));
}

export function optionalText(label: string, maxLength = maxTextLength): z.ZodDefault<TextField> {
  return text(label, maxLength).overwrite(tidySpaces).pipe(storable(label, maxLength)).default('');
}

/** A field for an ID or a code, whose full-width characters are folded to their plain forms. */
export function foldedText(label: string, maxLength: number): TextField {
  return text(label, maxLength).overwrite(foldWidth).pipe(requiredText(label, maxLength));
}

export function kana(label: string, maxLength: number): TextField {
  return text(label, maxLength)
    .overwrite(toHiragana)
    .pipe(requiredText(label, maxLength))
    .pipe(z.string().refine(isHiragana, `${label}はひらがなで入力してください。`));
}

export const email = foldedText('メールアドレス', maxEmailLength).pipe(
  z.string().overwrite(bareAddress).regex(emailPattern, 'メールアドレスの形式に誤りがあります。'),
);

/** A count. A range with a `unit` is of something else, such as minutes, which 最大登録数 would not describe. */
export function wholeNumber(label: string, range: { min: number; max: number; unit?: string }): z.ZodNumber {
  const tooLarge = range.unit
    ? `${label}は${range.max}${range.unit}以下で入力してください。`
    : `最大登録数(${range.max})を超えています。`;

  return z
    .number({
      error: ({ input }) => (input == null ? `${label}は必須です。` : `${label}は数値を入力してください。`),
    })
    .min(range.min, { error: `${label}は${range.min}以上で入力してください。`, abort: true })
    .max(range.max, { error: tooLarge, abort: true })
    .int(`${label}は整数で入力してください。`);
}

export function date(label: string): TextField {
  return foldedText(label, 30).transform((typed, context) => {
    const parsed = parseDate(typed);
    if (parsed) return parsed;
    context.addIssue({
      code: 'custom',
      message: `${label}には正しい日付を入力してください。（例：2004/04/02）`,
    });
    return z.NEVER;
  });
}

// Only a program sends unreadable text, so only then is the format named. A form sends nothing, and has its own hint.
function instantMessage({ input }: { input: unknown }): string {
  return `正しい日付を入力してください。${input ? '日時は 2026-12-01T09:00+09:00 の形式です。' : ''}`;
}

const isoInstant = z.iso.datetime({ offset: true });

export const instant = z.string({ error: instantMessage }).refine(
  (typed) => {
    const withSeconds = typed.replace(/(?<=T\d\d:\d\d)(?=[Z+-])/, ':00');
    return typed.startsWith('2') && isoInstant.safeParse(withSeconds).success;
  },
  { error: instantMessage, abort: true },
);

export function flag(label: string): z.ZodBoolean {
  return z.boolean({ error: `${label}は true か false で指定してください。` });
}

/** A field of several lines. Line ends and tabs are normalised, and invisible characters are removed. */
export function longText(label: string, maxLength: number): TextField {
  return text(label, maxLength)
    .overwrite((typed) => withoutInvisibles(typed).replace(/\r\n?/g, '\n').replaceAll('\t', ' ').trim())
    .pipe(storable(label, maxLength));
}

export const searchWord = optionalText('検索語', 100);

/** A record's version, which an edit sends back. The edit is refused if the record has changed since. */
export const version = z.int32('version には、取得したデータの version を指定してください。');

export function requiredLongText(label: string, maxLength: number): TextField {
  return longText(label, maxLength).refine((typed) => typed !== '', `${label}は必須です。`);
}

export function oneOf<const Values extends readonly string[]>(
  label: string,
  values: Values,
): z.ZodEnum<z.core.util.ToEnum<Values[number]>> {
  return z.enum(values, `${label}は ${values.join('、')} のいずれかで指定してください。`);
}

/** A flag in a query, which is off unless given. */
export function toggle(name: string): z.ZodDefault<z.ZodCodec<z.ZodString, z.ZodBoolean>> {
  return z.stringbool(`${name} は true か false で指定してください。`).default(false);
}

/** An id is lower-cased, as the database gives it, so that the two can be compared outside SQL. */
export function recordId(message?: string): z.ZodGUID {
  return z.guid(message).toLowerCase();
}

const maxChosen = 10_000;

export function chosenExaminees(min: number, message: string): z.ZodArray<z.ZodGUID> {
  return z.array(recordId(message), message).min(min, message).max(maxChosen, message);
}

export const examineeIds = chosenExaminees(1, '受検者を1名から10,000名まで選んでください。');

/** The reply of a call that makes one record. */
export const created = z.object({ id: z.string() });

/** When the caller read the examinees. A change is refused if one of their seats has since passed to another person. */
export const asOf = z.iso
  .datetime({ offset: true, error: 'asOf には、読み取ったときの値をそのまま指定してください。' })
  .optional();
