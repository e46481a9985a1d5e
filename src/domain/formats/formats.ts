import { z } from 'zod';
import { choice } from './choice.ts';
import type { Format } from './format.ts';
import { pair } from './pair.ts';
import { rating } from './rating.ts';

/** A format that is added here fails to compile until the exam, the workbook and the reports know it. */
export const formats = { pair, rating, choice };

export type FormatName = keyof typeof formats;
export type Item = ReturnType<(typeof formats)[FormatName]['read']>;

type Shown = ReturnType<(typeof formats)[FormatName]['show']>;

const placeInSitting = { number: z.number(), mayBeBlank: z.literal(true).optional() };

/** What an examinee may see of an item: no scale, right answer, points or other variant. */
export type Question = Shown & z.output<z.ZodObject<typeof placeInSitting>>;

// The cast restores the formats' own fields, which mapping over their schemas loses.
export const question = z.union(
  Object.values(formats).map(({ shown }) => shown.extend(placeInSitting)),
) as z.ZodType as z.ZodType<Question>;

/** Gives the format that a tag names. The types cannot check that its methods get only items of that format. */
export function formatOf({ format }: { format: FormatName }): Format<unknown, Item, Shown> {
  return formats[format];
}
