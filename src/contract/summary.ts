import { z } from 'zod';
import type { Summary } from '../domain/summary/summary.ts';

const figure = z.object({
  /** The measure's key. */
  key: z.string(),
  label: z.string(),
  value: z.number(),
  /** The value with its unit. */
  text: z.string(),
  axis: z.object({ min: z.number(), max: z.number(), step: z.number(), reference: z.number().nullable() }),
  /** The 90% error band, or null while it is unknown. */
  band: z.object({ low: z.number(), high: z.number() }).nullable(),
  note: z.string(),
});

export const summary: z.ZodType<Summary> = z.object({
  /** Up to five sentences, composed by rules from the packs' texts. */
  portrait: z.array(z.string()),
  isSample: z.boolean(),
  totals: z.array(figure),
  /** The job fits from the highest down: three in `best`, and then `others`. `note` says which cannot be told apart. */
  jobs: z.object({ best: z.array(figure), others: z.array(figure), note: z.string(), caution: z.string() }),
  checks: z.array(z.object({ title: z.string(), text: z.string() })),
  interviewPoints: z.array(z.object({ topic: z.string(), question: z.string() })),
  caution: z.string(),
});
