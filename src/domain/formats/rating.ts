import { z } from 'zod';
import { id, list, maxItems, points, text } from '../instruments/pack-fields.ts';
import {
  answerAll,
  faultyPoints,
  faultyScale,
  noRightAnswer,
  orderedChoices,
  orderedThresholds,
  pointsOn,
  shareOf,
} from './common.ts';
import type { Format } from './format.ts';

const written = z.strictObject({
  id,
  text: text(200),
  scale: id.optional(),
  reverse: z.boolean().default(false),
  points: points.optional(),
});
const shown = z.object({ format: z.literal('rating'), text: z.string() });

type RatingItem = z.output<typeof written> & { format: 'rating' };

/** One statement, of which the examinee says how well it applies. */
export const rating: Format<z.output<typeof written>, RatingItem, z.output<typeof shown>> = {
  hasRightAnswer: false,
  comparesScales: false,

  packFields: {
    choices: orderedChoices,
    items: list(written, 1, maxItems),
    quality: orderedThresholds.prefault({}),
  },
  defaults: {
    perPage: 10,
    perMinute: 6,
    rules: [
      '各設問の文を読み、ふだんの自分にどのくらい当てはまるかを選んでください。',
      noRightAnswer,
      answerAll,
    ],
    thresholds(items) {
      // Agreeing with nearly everything is a contradiction only where many items are reversed.
      const reversed = items.filter((item) => item.reverse).length;
      const isBalanced = Math.min(reversed, items.length - reversed) >= items.length / 4;
      return {
        sameInARow: Math.max(10, shareOf(items, 1 / 2)),
        neutralAnswers: shareOf(items, 2 / 3),
        oneSidedAnswers: isBalanced ? shareOf(items, 9 / 10) : null,
      };
    },
  },
  read: (item) => ({ format: 'rating', ...item }),
  *faults({ scale, points }, check) {
    yield* faultyScale(scale, check);
    if (check.hasKey) yield* faultyPoints(points, check.pack.choices, check);
  },

  shown,
  show: ({ format, text }) => ({ format, text }),
  choicesOf: (_item, _variant, pack) => pack.choices,
  pointsOf: ({ points, scale, reverse }, _variant, { choices }) =>
    points ?? pointsOn(scale, choices, (value) => (reverse ? choices.length + 1 - value : value)),
  hasOwnPoints: (item) => item.points !== undefined,
  wordingOf: (item) => item.text,
};
