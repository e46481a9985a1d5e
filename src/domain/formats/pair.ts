import { z } from 'zod';
import { id, list, maxItems, maxScales, points, text } from '../instruments/pack-fields.ts';
import { scale } from '../instruments/pack-scale.ts';
import {
  answerAll,
  faultyPoints,
  faultyScale,
  noRightAnswer,
  orderedChoices,
  orderedThresholds,
  shareOf,
} from './common.ts';
import type { Format } from './format.ts';

const statement = z.strictObject({ scale: id.optional(), text: text(200) });
const written = z.strictObject({ id, a: statement, b: statement, points: points.optional() });
const shown = z.object({ format: z.literal('pair'), a: z.string(), b: z.string() });

export type PairItem = z.output<typeof written> & { format: 'pair' };

/** Two statements, of which the examinee says which is closer to them, and by how much. */
export const pair: Format<z.output<typeof written>, PairItem, z.output<typeof shown>> = {
  hasRightAnswer: false,
  comparesScales: true,

  packFields: {
    scales: list(scale, 2, maxScales),
    choices: orderedChoices,
    items: list(written, 1, maxItems),
    provisional: z
      .strictObject({
        mean: z.number().min(-10).max(10).default(0),
        sd: z.number().min(0.01).max(10).default(0.65),
        band: z.number().min(0).max(30).default(9),
      })
      .prefault({}),
    quality: orderedThresholds
      .extend({
        lowConsistency: z.number().min(0).max(1).default(0.3),
        checkConsistency: z.number().min(0).max(1).default(0.4),
      })
      .prefault({}),
  },
  defaults: {
    perPage: 10,
    perMinute: 4,
    rules: [
      '各設問のAとBを読み、ふだんの自分により近いほうを選んでください。',
      noRightAnswer,
      'どちらも当てはまるときや、どちらも当てはまらないときも、2つを比べてお答えください。',
      answerAll,
    ],
    thresholds: (items) => ({
      sameInARow: 10,
      neutralAnswers: shareOf(items, 2 / 3),
      oneSidedAnswers: shareOf(items, 3 / 4),
    }),
  },
  read: (item) => ({ format: 'pair', ...item }),
  *faults({ a, b, points }, check) {
    const { pack, path, hasKey } = check;
    yield* faultyScale(a.scale, { ...check, path: `${path}.a` });
    yield* faultyScale(b.scale, { ...check, path: `${path}.b` });
    if (hasKey) yield* faultyPoints(points, pack.choices, check);
    else if (a.scale && a.scale === b.scale) {
      yield { path, message: 'AとBが同じ尺度です。異なる尺度を組み合わせてください。' };
    }
  },

  shown,
  show: ({ format, a, b }) => ({ format, a: a.text, b: b.text }),
  choicesOf: (_item, _variant, pack) => pack.choices,
  // Without a key, pairs are scored together by least squares, so one pair is worth nothing by itself.
  pointsOf: (item) => item.points ?? {},
  hasOwnPoints: (item) => item.points !== undefined,
  wordingOf: ({ a, b }) => `${a.text} ／ ${b.text}`,
};
