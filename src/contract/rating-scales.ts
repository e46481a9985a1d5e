import { z } from 'zod';
import { maxScales, ratingLevels } from '../domain/interviews/scales.ts';
import { defineCalls } from './call.ts';
import { requiredText } from './fields.ts';

export const scale = z.object({
  key: z.string(),
  name: z.string(),
  /** What is seen at each level, from 1 to 5. */
  levels: z.array(z.string()),
  /** It has been reworded or removed, and is kept for the ratings that were given on it. */
  isRetired: z.boolean(),
});

export type RatingScale = z.output<typeof scale>;

const levelsMessage = '評価項目には、1から5までの5段階の行動を入力してください。';
const scalesMessage = `評価項目は${maxScales}個までです。`;
const scaleWording = z.object({
  name: requiredText('項目名', 20),
  levels: z.array(requiredText('行動', 80), levelsMessage).length(ratingLevels.length, levelsMessage),
});

export const scaleCalls = defineCalls({
  getRatingScales: {
    summary: "The scales that a customer's interviewers rate on",
    method: 'GET',
    path: '/customers/:id/rating-scales',
    access: 'interviews.manage',
    audit: null,
    output: z.object({ scales: z.array(scale) }),
  },
  setRatingScales: {
    summary:
      "Replace a customer's rating scales. Ratings already given keep the wording that they were given on",
    method: 'PUT',
    path: '/customers/:id/rating-scales',
    access: 'interviews.manage',
    audit: 'ratingScales.changed',
    body: z.object({
      scales: z
        .array(scaleWording, scalesMessage)
        .max(maxScales, scalesMessage)
        .superRefine((scales, context) => {
          for (const [index, { name }] of scales.entries()) {
            if (scales.findIndex((other) => other.name === name) === index) continue;
            const message = '同じ項目名がほかにあります。別の名前にしてください。';
            context.addIssue({ code: 'custom', path: [index, 'name'], message });
          }
        }),
      /** The keys of the scales that were read. With it, the call is refused if they have changed since. */
      replacedKeys: z.array(z.string().max(50)).max(maxScales).optional(),
    }),
  },
});
