import type { Answers, Draw, GivenItem, Pack } from '../instruments/pack.ts';

/** Gives a whole number from 0 up to, but not including, `count`. */
export type RandomBelow = (count: number) => number;

/** Decides which items a sitting is given. */
export interface Delivery {
  /** Chooses the items that follow those given so far. It gives none when the sitting has had all of its items. */
  next(pack: Pack, soFar: { given: GivenItem[]; answers: Answers }, randomBelow: RandomBelow): GivenItem[];
  /** Rebuilds, in order, the items that a sitting was given from its stored draw. */
  recall(pack: Pack, draw: Draw): GivenItem[];
}
