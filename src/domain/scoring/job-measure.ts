import type { Pack } from '../instruments/pack.ts';
import { hasRightAnswers } from '../instruments/questions.ts';
import { rawRangesOf } from '../models/models.ts';
import { correlationsFor } from './fit.ts';
import { type JobBasis, jobFormula } from './job-formula.ts';
import type { JobProfile } from './job-profile.ts';
import { givesStandardScores, type Measure, measureKeys } from './measures.ts';
import type { Norm } from './norm.ts';
import { assumedBandShares } from './raw-error.ts';
import { standardAxis } from './score-axis.ts';
import { errorBand, isErrorAssumed } from './standard-scores.ts';
import { scaleIdsOf } from './weight-elements.ts';

interface JobPart {
  pack: Pack;
  norm: Norm | null;
  normId: string | null;
}

function scoringOf({ pack, norm }: JobPart): JobBasis['scoring'] {
  if (!givesStandardScores({ pack, norm })) {
    // These give a raw score about the influence of a standard score. A number right gets fewer points, because
    // people spread over more of its range than over that of a rating.
    const pointsPerRange = hasRightAnswers(pack) ? 40 : 50;
    return { isRaw: true, ranges: rawRangesOf(pack), pointsPerRange, bandShares: assumedBandShares(pack) };
  }
  return {
    isRaw: false,
    correlations: correlationsFor(pack, norm),
    bands: pack.scales.map((scale) => errorBand(pack, norm, scale)),
    isErrorAssumed: isErrorAssumed(pack, norm),
  };
}

/** Describes the parts that a job fit may count: all but those that are not for selection. */
export function jobBasesOf(parts: JobPart[]): JobBasis[] {
  return parts
    .filter(({ pack }) => !pack.notForSelection)
    .map((part) => ({
      code: part.pack.code,
      parallelTo: part.pack.parallelTo,
      scaleIds: scaleIdsOf(part.pack),
      normId: part.normId,
      scoring: scoringOf(part),
    }));
}

/** The fits that one test's people have, in the order of the profiles. The test must give every weighted scale. */
export function jobMeasures(profiles: JobProfile[], parts: JobPart[]): Measure[] {
  const bases = profiles.length > 0 ? jobBasesOf(parts) : [];
  return profiles.flatMap((profile) => {
    const formula = jobFormula(profile, bases);
    if (!formula) return [];
    // With a raw score in it, 50 is no group's mean, so the axis marks nothing there.
    const axis = countsRawScores(formula) ? { ...standardAxis, reference: null } : standardAxis;
    return {
      key: measureKeys.job(profile.id),
      kind: 'job',
      label: profile.name,
      isRaw: false,
      axis,
      ...formula,
    };
  });
}

export function countsRawScores({ terms }: Pick<Measure, 'terms'>): boolean {
  return terms.some(({ isRaw }) => isRaw);
}

/** What a job fit is and is not. It stands wherever one is shown. */
export const jobFitCaution =
  '適合度は、回答が職種プロファイルの重みにどれだけ沿うかを示します。入社後の活躍の予測ではありません。';

/** No error band covers this: where people usually score on a raw scale is unknown, and it shifts each job differently. */
export const rawScoresCaution =
  '基準集団のない検査を含むため、50は平均ではなく、職種どうしの比較は目安です。';
