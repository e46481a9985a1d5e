import type { Answers, Draw, Pack } from '../instruments/pack.ts';
import type { Faults } from '../instruments/pack-error.ts';

export interface RawScores {
  /** The raw score of each scale, in scale order. It is null where too few questions were answered. */
  raw: (number | null)[];
  /** How well the answers agree with each other, from 0 to 1. Null where the model cannot tell. */
  consistency: number | null;
}

export interface RawRange {
  min: number;
  max: number;
}

/** Turns answers into raw scores. A norm or the pack's conversion then makes standard scores and error bands of them. */
export interface Model {
  /** Whether the scores say what comes first within one person, and not how much of something they have. */
  givesPriorities: boolean;
  /** Finds what keeps this model from scoring a pack whose items are each sound. */
  faults(pack: Pack): Faults;
  score(pack: Pack, answers: Answers, draw: Draw): RawScores;
  /** The lowest and the highest raw score of each scale. */
  ranges(pack: Pack): RawRange[];
  /** For each scale, a count that decides between equal scores in a ranking. */
  tieBreaks?(pack: Pack, answers: Answers): number[];
}
