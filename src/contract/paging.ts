import { z } from 'zod';

export const maxPageSize = 500;

function pageNumber(max: number, message: string): z.ZodCoercedNumber<number | string> {
  return z.coerce.number<number | string>({ error: message }).int(message).min(1, message).max(max, message);
}

/** The paging fields of a list's query. */
export const pagingFields = {
  page: pageNumber(1_000_000, 'page は1以上の整数で指定してください。').default(1),
  pageSize: pageNumber(maxPageSize, `pageSize は1から${maxPageSize}までの整数で指定してください。`).default(
    50,
  ),
};

export type Paging = z.output<z.ZodObject<typeof pagingFields>>;

export interface Page<Item> {
  items: Item[];
  total: number;
}

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; total: z.ZodNumber }> {
  return z.object({ items: z.array(item), total: z.number() });
}
