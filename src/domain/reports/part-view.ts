import type { Answers, Draw, Pack } from '../instruments/pack.ts';
import { buildProfile } from '../scoring/build-profile.ts';
import type { Weighting } from '../scoring/fit.ts';
import type { Norm } from '../scoring/norm.ts';
import type { Profile } from '../scoring/profile.ts';
import type { ScaleNames } from '../scoring/scale-name.ts';
import type { Score } from '../scoring/score-sitting.ts';
import type { CombinedSection, Layout } from './layout.ts';

/** The settings of a test's part, which are the same for everyone who sits it. */
export interface ReportPart {
  pack: Pack;
  scaleNames: ScaleNames;
  weights: Weighting | null;
  stressUsesThree: boolean;
}

/** One person's scored sitting. */
export interface PartResult {
  code: string;
  score: Score;
  /** The norm that the score was computed with. */
  norm: Norm | null;
  answers: Answers;
  draw: Draw;
  /** The time taken, or null for a sitting on paper. */
  seconds: number | null;
  isTimedOut?: boolean;
  /** YYYY-MM-DD */
  testedOn: string;
}

/** Everything that a report's sections can read about one person's part. */
export type PartView = ReportPart & PartResult & { profile: Profile };

/** Makes the examinee's own view. It lacks fit, stress, flags and percentiles, so no layout can show them. */
function examineeView(part: ReportPart, result: PartResult): PartView {
  const scales = part.pack.scales.map((scale) => ({ ...scale, tendency: '' }));
  const bare = {
    ...part,
    ...result,
    pack: { ...part.pack, scales, stress: undefined },
    weights: null,
    score: { ...result.score, flags: [], consistency: null },
    isTimedOut: false,
    answers: {},
  };
  const profile = buildProfile(bare.pack, bare.score, bare);
  const unranked = profile.scales.map((scale) => ({ ...scale, percentile: null }));
  return { ...bare, profile: { ...profile, scales: unranked } };
}

export function staffView(part: ReportPart, result: PartResult): PartView {
  const view = { ...part, ...result };
  return { ...view, profile: buildProfile(view.pack, view.score, view) };
}

/** Prepares a part for one layout. A layout that shows no fit gets no weights, so that its caution leaves fit out. */
export function partView(
  part: ReportPart,
  result: PartResult,
  { reader, sections }: Layout<CombinedSection>,
): PartView {
  if (reader === 'examinee') return examineeView(part, result);
  const showsFit = sections.some((section) =>
    ['levels', 'summary', 'fit', 'weighted'].includes(('pick' in section && section.pick) || section.type),
  );
  return staffView({ ...part, weights: showsFit ? part.weights : null }, result);
}
