import { formatOf } from '../formats/formats.ts';
import type { Delivery } from './delivery.ts';

/** Everyone gets every item, all at once and in the pack's order. Only the variants are drawn. */
export const fixed: Delivery = {
  next({ items }, { given }, randomBelow) {
    return items.slice(given.length).map((item) => {
      const count = formatOf(item).variantCount?.(item);
      return { item, variant: count ? randomBelow(count) : 0 };
    });
  },
  recall: ({ items }, draw) => items.map((item, index) => ({ item, variant: draw[index] ?? 0 })),
};
