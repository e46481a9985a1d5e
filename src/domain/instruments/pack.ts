import { z } from 'zod';
import { reportLayout } from '../reports/layout.ts';
import { cardTexts, id, list, maxScales, points, printable, text } from './pack-fields.ts';
import { scale } from './pack-scale.ts';

const maxItems = 500;
const maxExamples = 5;
const standardScore = z.number().min(0).max(100);

const guide = z.strictObject({
  minutes: z.int().min(1).max(240),
  rules: list(text(200), 1, 20),
});

/** What a pack of any kind has. */
const commonFields = {
  code: z
    .string()
    .regex(/^[A-Z][A-Z0-9-]{0,19}$/, '英大文字で始まる20文字以内の半角英大文字・数字・- にしてください。'),
  version: z.int().min(1).max(9999),
  name: text(40),
  category: text(40).optional(),
  isSample: z.boolean().default(false),
  notForSelection: z.boolean().default(false),
  provenance: printable.max(1000).default(''),
  scales: list(scale, 1, maxScales),
  pageSizes: list(z.int().min(1).max(100), 1, maxItems).optional(),
  guide: guide.optional(),
  timeLimitMinutes: z.int().min(1).max(240).optional(),
  neutralCard: z.strictObject({ texts: cardTexts }).optional(),
  /** The people behind the scales' conversions. */
  normGroup: z
    .strictObject({ name: text(40), size: z.int().min(1).max(1e8), createdOn: z.iso.date() })
    .optional(),
  levelCuts: list(standardScore, 4, 4).default([35, 45, 55, 65]),
  textCuts: list(standardScore, 2, 2).default([45, 55]),
  stress: z.strictObject({ scales: list(id, 1, maxScales), optionalScale: id.optional() }).optional(),
  /** In place of the standard layouts. */
  reports: list(reportLayout, 1, 12).optional(),
};

/** A number of answers that raises a response flag. Null turns the flag off. */
const answerCount = z.int().min(1).nullable().optional();
const sameInARow = z.int().min(2).nullable().optional();
const secondsPerQuestion = z.number().min(0).max(600);

const questionnaireQuality = z.strictObject({
  sameInARow,
  neutralAnswers: answerCount,
  oneSidedAnswers: answerCount,
  secondsPerQuestion: secondsPerQuestion.default(2),
});

const sharedChoices = list(text(20), 2, 9);
const statement = z.strictObject({ scale: id.optional(), text: text(200) });

const pairedPack = z.strictObject({
  kind: z.literal('paired'),
  ...commonFields,
  scales: list(scale, 2, maxScales),
  choices: sharedChoices,
  items: list(z.strictObject({ id, a: statement, b: statement, points: points.optional() }), 1, maxItems),
  provisional: z
    .strictObject({
      mean: z.number().min(-10).max(10).default(0),
      sd: z.number().min(0.01).max(10).default(0.65),
      band: z.number().min(0).max(30).default(9),
    })
    .prefault({}),
  quality: questionnaireQuality
    .extend({
      lowConsistency: z.number().min(0).max(1).default(0.3),
      checkConsistency: z.number().min(0).max(1).default(0.4),
    })
    .prefault({}),
});

const likertItem = z.strictObject({
  id,
  text: text(200),
  scale: id.optional(),
  reverse: z.boolean().default(false),
  points: points.optional(),
});

const likertPack = z.strictObject({
  kind: z.literal('likert'),
  ...commonFields,
  choices: sharedChoices,
  items: list(likertItem, 1, maxItems),
  quality: questionnaireQuality.prefault({}),
});

const variant = z.strictObject({
  text: text(400),
  /** Figures to read the question with. The first row holds the headings. */
  table: list(list(printable.max(20), 2, 5), 2, 10).optional(),
  choices: list(text(100), 2, 9),
  answer: z.int().optional(),
  points: points.optional(),
  /** For the pack's maintainers, such as the working of the answer. It is never shown. */
  note: printable.max(400).optional(),
});

export type Variant = z.output<typeof variant>;

/** What an item itself holds of a variant goes for each of its variants, or else is the only one. */
const keyedItem = variant
  .partial()
  .extend({ id, scale: id.optional(), variants: list(variant.partial(), 1, 10).optional() });

const keyedPack = z.strictObject({
  kind: z.literal('keyed'),
  ...commonFields,
  /** For the questions that bring none of their own. */
  choices: list(text(100), 0, 9).default([]),
  items: list(keyedItem, 1, maxItems),
  /** What a preview shows in place of the items. */
  examples: list(variant.pick({ text: true, choices: true, answer: true }), 1, maxExamples).optional(),
  quality: z
    .strictObject({
      sameInARow,
      unansweredQuestions: answerCount,
      secondsPerQuestion: secondsPerQuestion.default(5),
    })
    .prefault({}),
});

/** A pack as its author writes it. */
export const writtenPackSchema = z.discriminatedUnion('kind', [pairedPack, likertPack, keyedPack]);

export type WrittenPack = z.output<typeof writtenPackSchema>;
export type WrittenKeyedPack = z.output<typeof keyedPack>;

type Filled<Written extends WrittenPack> = Omit<Written, 'category' | 'pageSizes' | 'guide' | 'quality'> & {
  category: string;
  pageSizes: number[];
  guide: z.output<typeof guide>;
  quality: Required<Written['quality']>;
};

export type PairedPack = Filled<z.output<typeof pairedPack>>;
export type LikertPack = Filled<z.output<typeof likertPack>>;
export type KeyedPack = Omit<Filled<WrittenKeyedPack>, 'items'> & {
  items: { id: string; scale?: string; variants: Variant[] }[];
};

/** A checked pack with every default filled. It is plain JSON, stored and read back as it is. */
export type Pack = PairedPack | LikertPack | KeyedPack;

/** Question number, from 1, to the chosen value, from 1 in the order of the question's choices. */
export type Answers = Record<string, number>;

/** For each question of a keyed pack, which variant a sitting drew, from 0. Empty means the first of each. */
export type Draw = number[];
