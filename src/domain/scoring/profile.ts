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
  /** The standard score as shown (one decimal, within 20 to 80), or the raw score if the profile `isRaw`. */
  score: number;
  /** The ends of the 90% error band, shown like the score. Null while the reliability is unknown. */
  low: number | null;
  high: number | null;
  /** The lowest and highest possible raw score. Null for priorities. */
  rawRange: RawRange | null;
  /** The person's percentile in the norm's group, or null without a norm. */
  percentile: number | null;
  /** Which of the scale's `texts` apply. */
  standing: Standing;
  /** The scale's text for this standing, or empty if the pack has none. */
  interpretation: string;
}

/** One scored part, ready to show. The staff chart and the PDF draw the same thing. */
export interface Profile {
  code: string;
  instrumentName: string;
  version: number;
  /** Whether the pack is an unvalidated sample, which reports mark 見本. */
  isSample: boolean;
  notForSelection: boolean;
  /** Whether the scores are priorities within one person. Only such scores come with a consistency. */
  showsPriorities: boolean;
  /** Whether the scores are raw, because no norm or conversion makes standard scores of them. */
  isRaw: boolean;
  /** Whether the error bands are the pack's provisional band, which is assumed and not measured. */
  isErrorAssumed: boolean;
  axis: ScoreAxis;
  standingLabels: Record<Standing, string>;
  scales: ProfileScale[];
  /** The top scales, at most three and highest first, each with a sentence that suits its score. */
  top: { id: string; name: string; score: number; tendency: string }[];
  /** The fit and levels, with the names of the weights and the stress scales. A level that is null has no names. */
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

export const flagLabels: Record<ResponseFlag, string> = {
  lowConsistency: '一貫性が低い',
  checkConsistency: '一貫性がやや低い',
  sameInARow: '同じ回答が連続',
  mostlyNeutral: '中立の回答が多い',
  oneSided: '回答が片側に集中',
  manyUnanswered: '未回答が多い',
  tooFast: '回答時間が短い',
};

/** Lists the remarks that are shown with a result: a time-out, and then its response flags. */
export function remarksOn(result: { score: { flags: ResponseFlag[] }; isTimedOut?: boolean }): string[] {
  const flags = result.score.flags.map((flag) => flagLabels[flag]);
  return result.isTimedOut ? ['時間切れ', ...flags] : flags;
}
