import { z } from 'zod';
import type { FormatFields } from '../formats/format.ts';
import { formatOf, type Item } from '../formats/formats.ts';
import { reportLayout } from '../reports/layout.ts';
import { type DeliveryName, type Kind, kinds, type ModelName } from './kinds.ts';
import { cardTexts, code, id, list, maxItems, maxScales, printable, text } from './pack-fields.ts';
import { counterparts, portraitSentences } from './pack-portrait.ts';
import { scale } from './pack-scale.ts';

const standardScore = z.number().min(0).max(100);

/** How long the instrument usually takes, and the rules that are shown before its first question. */
const guide = z.strictObject({ minutes: z.int().min(1).max(240), rules: list(text(200), 1, 20) });

export type Guide = z.output<typeof guide>;

/** The fields that a pack has whatever its items are. */
const commonFields = z.strictObject({
  code,
  version: z.int().min(1).max(9999),
  name: text(40),
  /** What the instrument is for, in one sentence, for whoever chooses a test's instruments. */
  purpose: text(120).optional(),
  category: text(40).optional(),
  isSample: z.boolean().default(false),
  notForSelection: z.boolean().default(false),
  /** Whether a partner's element names rename the first 12 scales. */
  takesElementNames: z.boolean().optional(),
  /** The code of the instrument that measures the same scales with other items. */
  parallelTo: code.optional(),
  provenance: printable.max(1000).default(''),
  scales: list(scale, 1, maxScales),
  pageSizes: list(z.int().min(1).max(100), 1, maxItems).optional(),
  guide: guide.partial().optional(),
  timeLimitMinutes: z.int().min(1).max(240).optional(),
  neutralCard: z.strictObject({ texts: cardTexts }).optional(),
  /** The group of people on whom the scales' conversions were measured. */
  normGroup: z
    .strictObject({ name: text(40), size: z.int().min(1).max(1e8), createdOn: z.iso.date() })
    .optional(),
  levelCuts: list(standardScore, 4, 4).default([35, 45, 55, 65]),
  textCuts: list(standardScore, 2, 2).default([45, 55]),
  stress: z.strictObject({ scales: list(id, 1, maxScales), optionalScale: id.optional() }).optional(),
  /** The sentences from which a person's portrait is composed. */
  portrait: portraitSentences.optional(),
  counterparts: counterparts.optional(),
  /** The pack's own report layouts, which replace the standard ones. */
  reports: list(reportLayout, 1, 12).optional(),
});

type CommonFields = z.output<typeof commonFields> & { kind: Kind };

/** A pack as its author writes it. */
export type WrittenPack = CommonFields & FormatFields<unknown>;

export function writtenPackSchema(kind: Kind): z.ZodType<WrittenPack> {
  const fields = { kind: z.literal(kind), ...commonFields.shape, ...formatOf(kinds[kind]).packFields };
  return z.strictObject(fields) as z.ZodType<WrittenPack>;
}

/** A checked pack, with its kind resolved and every default filled. It is plain JSON, stored and read back as it is. */
export type Pack = CommonFields &
  Required<Pick<CommonFields, 'category' | 'pageSizes'>> &
  FormatFields<Item> & { guide: Guide; model: ModelName; delivery: DeliveryName };

/** The fields that only describe an instrument or a result. No question, score or norm depends on them. */
export const descriptiveFields = ['purpose', 'portrait', 'counterparts'] satisfies (keyof Pack)[];

/** Maps a question's number, from 1, to the position of the chosen choice, from 1. */
export type Answers = Record<string, number>;

/** For each question, the variant that a sitting drew, from 0. Empty means the first of each. */
export type Draw = number[];

/** An item that a sitting was given, with the variant that it drew. */
export interface GivenItem {
  item: Item;
  variant: number;
}
