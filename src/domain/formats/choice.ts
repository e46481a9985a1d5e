import { z } from 'zod';
import { at } from '../arrays.ts';
import { type Faults, missing, repeatedChoices } from '../instruments/pack-error.ts';
import { id, list, maxItems, points, printable, text } from '../instruments/pack-fields.ts';
import {
  answerCount,
  faultyPoints,
  faultyScale,
  pointsOn,
  sameInARow,
  secondsPerQuestion,
  shareOf,
} from './common.ts';
import type { Format, ItemCheck } from './format.ts';

const maxExamples = 5;

const variant = z.strictObject({
  text: text(400),
  /** A table shown with the question. Its first row holds the headings. */
  table: list(list(printable.max(20), 2, 5), 2, 10).optional(),
  choices: list(text(100), 2, 9),
  answer: z.int().optional(),
  points: points.optional(),
  /** A remark for the pack's maintainers, such as the working of the answer. It is never shown. */
  note: printable.max(400).optional(),
});

/** Fields on the item are its variants' defaults. An item without `variants` is its own only variant. */
const written = variant
  .partial()
  .extend({ id, scale: id.optional(), variants: list(variant.partial(), 1, 10).optional() });

const shown = z.object({
  format: z.literal('choice'),
  text: z.string(),
  table: z.array(z.array(z.string())).optional(),
  choices: z.array(z.string()),
});

export type Variant = z.output<typeof variant>;

interface ChoiceItem {
  format: 'choice';
  id: string;
  scale?: string;
  variants: Variant[];
}

function* faultyVariant(question: Variant, check: ItemCheck): Faults {
  const { text, table, choices, answer, points } = question;
  const { path, hasKey } = check;
  if (!text) yield missing(`${path}.text`);
  if (table?.some((row) => row.length !== table[0]?.length)) {
    yield { path: `${path}.table`, message: '行によって列の数が違います。空の欄は "" で埋めてください。' };
  }
  if (choices.length < 2) {
    yield { path: `${path}.choices`, message: '選択肢が足りません。2件以上指定してください。' };
    return;
  }
  yield* repeatedChoices(`${path}.choices`, choices);
  if (hasKey) yield* faultyPoints(points, choices, check);
  else if (!choices[(answer ?? 0) - 1]) {
    const message = `正答がありません。正答の番号（1〜${choices.length}）を指定してください。`;
    yield { path: `${path}.answer`, message };
  }
}

const scalesOf = ({ points = {} }: Variant): string => Object.keys(points).sort().join();
const contentOf = ({ text, choices }: Variant): string => JSON.stringify([text, ...choices.toSorted()]);

/** A question with one right choice. Each sitting draws one of the item's variants. */
export const choice: Format<z.output<typeof written>, ChoiceItem, z.output<typeof shown>> = {
  hasRightAnswer: true,
  comparesScales: false,

  packFields: {
    choices: list(text(100), 0, 9).default([]),
    items: list(written, 1, maxItems),
    examples: list(variant.pick({ text: true, choices: true, answer: true }), 1, maxExamples).optional(),
    quality: z
      .strictObject({
        sameInARow,
        unansweredQuestions: answerCount,
        secondsPerQuestion: secondsPerQuestion.default(5),
      })
      .prefault({}),
  },
  defaults: {
    perPage: 5,
    perMinute: 1,
    rules: [
      '各設問を読み、正しいと思う答えを1つ選んでください。',
      'わからない設問は、答えずに先へ進めます。',
    ],
    thresholds: (items) => ({ sameInARow: 10, unansweredQuestions: shareOf(items, 1 / 2) }),
  },
  read(item, pack) {
    const onlyScale = pack.scales.length === 1 ? pack.scales[0]?.id : undefined;
    const { id, scale = onlyScale, variants = [{}], ...shared } = item;
    return {
      format: 'choice',
      id,
      ...(scale && { scale }),
      // A text or choices that are still missing stay empty, for `faults` to report.
      variants: variants.map((own) => ({
        ...shared,
        ...own,
        text: own.text ?? shared.text ?? '',
        choices: own.choices ?? shared.choices ?? pack.choices,
      })),
    };
  },
  *faults({ scale, variants }, check, asWritten) {
    yield* faultyScale(scale, check);
    for (const [index, each] of variants.entries()) {
      const path = asWritten.variants ? `${check.path}.variants[${index}]` : check.path;
      yield* faultyVariant(each, { ...check, path });
    }
    if (new Set(variants.map(scalesOf)).size > 1) {
      const message = '類題によって配点する尺度が違います。すべての類題で同じ尺度にしてください。';
      yield { path: `${check.path}.variants`, message };
    }
  },
  *packFaults(pack) {
    const live = new Set(pack.items.flatMap(({ variants }) => variants.map(contentOf)));
    for (const [index, example] of (pack.examples ?? []).entries()) {
      yield* faultyVariant(example, { pack, path: `examples[${index}]`, hasKey: false });
      if (live.has(contentOf(example))) {
        const message =
          '本番の設問と同じです。例題はプレビューで誰でも見られるため、別の問題にしてください。';
        yield { path: `examples[${index}].text`, message };
      }
    }
  },

  shown,
  variantCount: (item) => item.variants.length,
  show({ format, variants }, drawn) {
    const { text, table, choices } = at(variants, drawn);
    return { format, text, ...(table && { table }), choices };
  },
  choicesOf: ({ variants }, drawn) => at(variants, drawn).choices,
  pointsOf({ scale, variants }, drawn) {
    const { points, choices, answer } = at(variants, drawn);
    return points ?? pointsOn(scale, choices, (value) => Number(value === answer));
  },
  hasOwnPoints: ({ variants }) => variants.some((each) => each.points),
  wordingOf: ({ variants }) => at(variants, 0).text,
};
