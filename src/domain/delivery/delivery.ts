import type { Answers, Draw, GivenItem, Pack } from '../instruments/pack.ts';

/** Gives a whole number from 0 up to, but not including, `count`. */
export type RandomBelow = (count: number) => number;

/** Decides which items a sitting is given. */
export interface Delivery {
  /** The items that come after those given so far, or none when the sitting has had all of its items. */
  next(pack: Pack, soFar: { given: GivenItem[]; answers: Answers }, randomBelow: RandomBelow): GivenItem[];
  /** The items that a sitting with this stored draw was given, in their order. */
  recall(pack: Pack, draw: Draw): GivenItem[];
}
