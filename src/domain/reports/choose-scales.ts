import { stressScaleIds } from '../scoring/fit.ts';
import type { ProfileScale } from '../scoring/profile.ts';
import { rankedOn } from '../scoring/standing.ts';
import type { ScaleChoice } from './layout.ts';
import type { PartView } from './part-view.ts';

const defaultCount = 3;

/** Measures how far a score lies from the middle. A raw score counts as a share of its range, as ranges differ. */
export function distanceFromMiddle({ score, rawRange }: ProfileScale, isRaw: boolean): number {
  if (!isRaw || !rawRange) return Math.abs(score - 50);
  return Math.abs((score - rawRange.min) / (rawRange.max - rawRange.min) - 0.5);
}

/** The scales that a section is about. `highest` and `lowest` find none where no scale stands out. */
export function chooseScales(
  view: PartView,
  { scales: named, pick, count = defaultCount }: ScaleChoice,
): ProfileScale[] {
  const { scales, isRaw } = view.profile;
  const { pack, score } = view;
  const upperHalf = Math.ceil(score.ranking.length / 2);
  const lowerHalf = score.ranking.length - upperHalf;
  const byIds = (ids: string[]): ProfileScale[] =>
    ids.flatMap((id) => scales.filter((scale) => scale.id === id));
  const largest = (sizeOf: (scale: ProfileScale) => number): ProfileScale[] =>
    scales.toSorted((a, b) => sizeOf(b) - sizeOf(a)).slice(0, count);
  const weightOf = (scale: ProfileScale): number =>
    Math.abs(view.weights?.weights[scales.indexOf(scale)] ?? 0);

  switch (pick) {
    case undefined:
      return named ? byIds(named) : scales;
    case 'highest':
      return byIds(rankedOn(1, pack, score)).slice(0, Math.min(upperHalf, count));
    case 'lowest':
      return byIds(rankedOn(-1, pack, score).toReversed()).slice(0, Math.min(lowerHalf, count));
    case 'distinctive':
      return largest((scale) => distanceFromMiddle(scale, isRaw));
    case 'weighted':
      return largest(weightOf).filter((scale) => weightOf(scale) > 0);
    case 'stress':
      return byIds(stressScaleIds(pack, view.stressUsesThree));
  }
}
