import { z } from 'zod';
import { date } from './fields.ts';

function datePart(
  label: string,
  min: number,
  max: number,
): z.ZodOptional<z.ZodCoercedNumber<number | string>> {
  const message = `${label}は${min}から${max}までの整数で指定してください。`;
  const number = z.coerce.number<number | string>({ error: message });
  return number.int(message).min(min, message).max(max, message).optional();
}

/** A list's filter by year, month and day, on Tokyo's calendar. Each may be left out. */
export const datePartFields = {
  year: datePart('年', 1000, 9999),
  month: datePart('月', 1, 12),
  day: datePart('日', 1, 31),
};

/** A list's filter by a range of dates, with both ends included. */
export const dateRangeFields = { from: date('開始日').optional(), to: date('終了日').optional() };

export type DateParts = z.output<z.ZodObject<typeof datePartFields>>;
export type DateRange = z.output<z.ZodObject<typeof dateRangeFields>>;
