import { z } from 'zod';
import { oneOf } from './fields.ts';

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

const direction = oneOf('order', ['asc', 'desc']);
const order = direction.optional();

/** The sorting field of a log. It sorts only by time, because no other column has an index. */
export const timeOrderFields = { order: direction.default('desc') };

export type TimeOrder = z.output<z.ZodObject<typeof timeOrderFields>>;

/** Without `order`, these keys put the newest first, and any other key ascends. */
export const newestFirstKeys = ['createdAt', 'lastSeenAt', 'testedAt'];

export interface Sort<Key extends string> {
  sort: Key;
  order?: z.output<typeof order>;
}

/** The sorting fields of a list. The first key is its usual order. */
export function sortFields<const Keys extends readonly [string, ...string[]]>(
  keys: Keys,
): { sort: z.ZodDefault<ReturnType<typeof oneOf<Keys>>>; order: typeof order } {
  return { sort: oneOf('sort', keys).default(keys[0] as never), order };
}

export interface Page<Item> {
  items: Item[];
  total: number;
}

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; total: z.ZodNumber }> {
  return z.object({ items: z.array(item), total: z.number() });
}
