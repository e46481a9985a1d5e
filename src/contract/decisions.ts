import { z } from 'zod';
import { cutoff } from './analysis.ts';
import { defineCalls } from './call.ts';
import { longText, oneOf, requiredText } from './fields.ts';
import { pageOf, pagingFields } from './paging.ts';
import { axis, columnKey, pool } from './screening.ts';

/** A line on one score. Whoever is shown at or above it passes. */
const cutoffFields = { measure: columnKey, line: cutoff };

const cutoffPreview = z.object({
  /** The conditions and the line, in the words that a decision records. */
  criteria: z.array(z.string()),
  /** These count the people in the pool. Those without the score are neither above nor below. */
  aboveCount: z.number(),
  belowCount: z.number(),
  unscoredCount: z.number(),
  /** Those who have no pass or fail yet. A decision changes nobody else. */
  undecidedAboveCount: z.number(),
  undecidedBelowCount: z.number(),
  flaggedAboveCount: z.number(),
  /** The 90% error band round the line, and the people within it on each side. Null while the error is unknown. */
  band: z
    .object({
      margin: z.number(),
      /** `estimated` is worked out from the number of questions, for a number right without a norm. */
      source: z.enum(['measured', 'assumed', 'estimated']),
      aboveCount: z.number(),
      belowCount: z.number(),
    })
    .nullable(),
  axis,
  /** How many people have each shown score, rising. */
  distribution: z.array(z.object({ score: z.number(), count: z.number() })),
  /** The pass rates by the column `by`, over the line and any condition on another score. */
  groups: z.array(
    z.object({
      label: z.string(),
      size: z.number(),
      /** A group of under 10 has no figures. */
      passCount: z.number().nullable(),
      rate: z.number().nullable(),
      /** The group's rate over the highest rate. */
      impactRatio: z.number().nullable(),
      belowFourFifths: z.boolean(),
      /** Fisher's exact test against the group with the highest rate. */
      fisherTwoSidedP: z.number().nullable(),
      /** Whether a ratio under four fifths is not significant at 5%, allowing for the number of groups. */
      mayBeChance: z.boolean(),
    }),
  ),
  /** Stands for exactly these people on each side. A decision sends it back. */
  fingerprint: z.string(),
});

export type CutoffPreview = z.output<typeof cutoffPreview>;

const decision = z.object({
  id: z.string(),
  testNames: z.array(z.string()),
  criteria: z.array(z.string()),
  note: z.string(),
  passCount: z.number(),
  failCount: z.number(),
  /** How many still have the pass or fail that this decision gave them. Undoing it changes only those. */
  standingCount: z.number(),
  decidedBy: z.string().nullable(),
  decidedAt: z.string(),
  undoneBy: z.string().nullable(),
  undoneAt: z.string().nullable(),
});

export type Decision = z.output<typeof decision>;

export const decisionCalls = defineCalls({
  previewCutoff: {
    summary:
      'Whom a line on one score would pass, how surely, and how evenly across groups. It changes nothing',
    method: 'POST',
    path: '/customers/:id/cutoff-previews',
    access: 'examinees.decide',
    audit: 'fairness.checked',
    isRepeatable: true,
    body: pool.extend({ ...cutoffFields, by: columnKey.default('gender') }),
    output: cutoffPreview,
    work: 'bulk',
  },
  decide: {
    summary: 'Apply a previewed cut-off to those who have no pass or fail yet, and record its criteria',
    method: 'POST',
    path: '/customers/:id/decisions',
    access: 'examinees.decide',
    audit: 'decision.made',
    body: pool.extend({
      ...cutoffFields,
      /** `pass` passes those at or above the line, `fail` fails those below it, and `both` does both. */
      action: oneOf('action', ['pass', 'fail', 'both']),
      note: longText('判断の理由', 1000).default(''),
      fingerprint: requiredText('fingerprint', 100),
    }),
    output: decision,
    status: 201,
    work: 'bulk',
  },
  listDecisions: {
    summary: "A customer's cut-off decisions, newest first",
    method: 'GET',
    path: '/customers/:id/decisions',
    access: 'examinees.decide',
    audit: null,
    query: z.object(pagingFields),
    output: pageOf(decision),
  },
  undoDecision: {
    summary: 'Make undecided again everyone who still has the pass or fail that a decision gave them',
    method: 'POST',
    path: '/decisions/:id/undo',
    access: 'examinees.decide',
    audit: 'decision.undone',
    output: z.object({ total: z.number() }),
    work: 'bulk',
  },
});
