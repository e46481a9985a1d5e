import type { RawRange } from '../models/model.ts';
import type { Assessment } from './assessment.ts';
import type { ScoreAxis } from './score-axis.ts';
import type { Standing } from './standing.ts';

export const responseFlags = [
  'lowConsistency',
  'checkConsistency',
  'sameInARow',
  'mostlyNeutral',
  'oneSided',
  'manyUnanswered',
  'tooFast',
] as const;

export type ResponseFlag = (typeof responseFlags)[number];

export interface ProfileScale {
  id: string;
  name: string;
  description: string;
  /** The standard score as shown: one decimal, within 20 to 80. The raw score where the profile `isRaw`. */
  score: number;
  /** The ends of the 90% error band, shown like the score. Null while the reliability is unknown. */
  low: number | null;
  high: number | null;
  /** The lowest and highest possible raw score. Null for priorities. */
  rawRange: RawRange | null;
  /** Within the norm's group. Null without a norm. */
  percentile: number | null;
  /** Which of the scale's `texts` apply. */
  standing: Standing;
  /** Empty if the pack has no texts for the scale. */
  interpretation: string;
}

/** One scored part, ready to show. The staff chart and the PDF draw the same thing. */
export interface Profile {
  code: string;
  instrumentName: string;
  version: number;
  /** A shipped pack, to be marked 見本. */
  isSample: boolean;
  notForSelection: boolean;
  /** The scores are a person's own priorities, which alone come with a consistency. */
  showsPriorities: boolean;
  /** Nothing turns the raw scores into standard ones. */
  isRaw: boolean;
  /** The error bands rest on the pack's provisional value, and on no data. */
  isErrorAssumed: boolean;
  axis: ScoreAxis;
  standingLabels: Record<Standing, string>;
  scales: ProfileScale[];
  /** Up to three scales, highest first, each with a sentence that its score bears out. */
  top: { id: string; name: string; score: number; tendency: string }[];
  /** With the name of the weights and of the stress elements, each null or empty where its level is null. */
  assessment: Assessment & { weightsName: string | null; stressScales: string[] };
  consistency: number | null;
  flags: { code: ResponseFlag; label: string }[];
  /** The norm's group, size, date and version, or the provisional label. */
  normLabel: string;
  /** The one thing that a reader must know before using the scores. */
  caution: string;
  /** All the limits of the scores, for whoever looks them up. */
  cautions: string[];
}
