import { formatOf } from '../formats/formats.ts';
import type { DeliveryName } from '../instruments/kinds.ts';
import type { Draw, GivenItem, Pack } from '../instruments/pack.ts';
import type { Delivery, RandomBelow } from './delivery.ts';
import { fixed } from './fixed.ts';

const deliveries: Record<DeliveryName, Delivery> = { fixed };

export function hasVariants({ items }: Pack): boolean {
  return items.some((item) => formatOf(item).variantCount);
}

/** Draws a variant of each item for a new sitting to store. The draw is empty if the format has no variants. */
export function drawVariants(pack: Pack, randomBelow: RandomBelow): Draw {
  const first = deliveries[pack.delivery].next(pack, { given: [], answers: {} }, randomBelow);
  return hasVariants(pack) ? first.map(({ variant }) => variant) : [];
}

export function givenItems(pack: Pack, draw: Draw = []): GivenItem[] {
  return deliveries[pack.delivery].recall(pack, draw);
}

/** A printed form, numbered from 1, takes the same variant of every item, and starts over where an item has fewer. */
export function drawOfForm(pack: Pack, form: number): Draw {
  return drawVariants(pack, (count) => (form - 1) % count);
}

/** How many printed forms it takes to use every variant. */
export function formCountOf({ items }: Pack): number {
  return Math.max(...items.map((item) => formatOf(item).variantCount?.(item) ?? 1));
}
