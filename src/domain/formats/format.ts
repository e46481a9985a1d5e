import type { z } from 'zod';
import type { Faults } from '../instruments/pack-error.ts';
import type { Points } from '../instruments/pack-fields.ts';
import type { Scale } from '../instruments/pack-scale.ts';

/** The limits at which response flags are raised. A flag whose limit is null or absent is off. */
export interface Thresholds {
  secondsPerQuestion: number;
  sameInARow?: number | null;
  neutralAnswers?: number | null;
  oneSidedAnswers?: number | null;
  unansweredQuestions?: number | null;
  lowConsistency?: number;
  checkConsistency?: number;
}

/** The fields of a pack that depend on the format of its items. */
export interface FormatFields<Item> {
  scales: Scale[];
  /** The choices that the questions share. */
  choices: string[];
  items: Item[];
  quality: Thresholds;
  /** The mean and SD of theta, and the error band, that are assumed until there is a norm. */
  provisional?: { mean: number; sd: number; band: number };
  /** The questions that a preview shows in place of items with right answers. */
  examples?: { text: string; choices: string[]; answer?: number }[];
}

/** The parts of its pack that an item may refer to. */
export type ItemContext = Pick<FormatFields<unknown>, 'scales' | 'choices'>;

export interface ItemCheck {
  pack: ItemContext;
  /** The item's place, such as `items[3]`. */
  path: string;
  /** Whether the pack has a key of points, which replaces every item's own scoring. */
  hasKey: boolean;
}

type SchemasOf<Fields> = { [Name in keyof Fields]: z.ZodType<Fields[Name]> };

/**
 * Defines one format of item. `Written` is the item in a pack's file, `Item` is the same with its defaults and its
 * tag, and `Shown` is what an examinee's browser gets. An answer is the position of a choice, from 1.
 */
export interface Format<Written, Item, Shown> {
  /** An item with a right answer is kept secret, may be left blank, and earns 0 when it is. */
  hasRightAnswer: boolean;
  /** Whether an answer favours one scale at another's cost, so that scores are relative within a person. */
  comparesScales: boolean;

  /** The schemas of the pack's fields that depend on the format. `scales` may replace the common schema. */
  packFields: SchemasOf<Omit<FormatFields<Written>, 'scales'>> & { scales?: z.ZodType<Scale[]> };
  /** The defaults for a pack whose author sets no pages, guide or thresholds. */
  defaults: {
    perPage: number;
    perMinute: number;
    rules: string[];
    thresholds(items: Item[]): Partial<Thresholds>;
  };
  read(written: Written, pack: ItemContext): Item;
  /** Checks one item. `written` lets a fault be placed where the author sees it in the file. */
  faults(item: Item, check: ItemCheck, written: Written): Faults;
  /** Checks the format's `packFields` other than the items. */
  packFaults?(pack: FormatFields<Item>): Faults;

  /** The schema of `show`'s result. A reply carries no field outside it. */
  shown: z.ZodObject & z.ZodType<Shown>;
  /** Counts an item's variants. A format without variants leaves this out, and `variant` below is then always 0. */
  variantCount?(item: Item): number;
  show(item: Item, variant: number): Shown;
  choicesOf(item: Item, variant: number, pack: ItemContext): string[];
  /** Gives the points of each choice: the publisher's `points`, or else the format's own scoring. */
  pointsOf(item: Item, variant: number, pack: ItemContext): Points;
  hasOwnPoints(item: Item): boolean;
  /** Words the item in one line, for the publisher's item statistics. */
  wordingOf(item: Item): string;
}
