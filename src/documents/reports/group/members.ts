import type { GroupView, Member } from '../../../domain/reports/group-view.ts';
import { type Rating, rate } from '../../../domain/scoring/assessment.ts';
import { flagLabels } from '../../../domain/scoring/flag-labels.ts';
import { topIdsOf } from '../../../domain/scoring/standing.ts';
import { at } from '../../../domain/scoring/vectors.ts';
import { notGiven } from '../sections/pieces.ts';

export function nameOf({ name, loginId }: Member): string {
  return name || loginId;
}

export function flagsOf({ score }: Member): string {
  return score.flags.map((flag) => flagLabels[flag]).join('、') || notGiven;
}

export function topNamesOf({ pack, profile }: GroupView, { score }: Member): string {
  const names = topIdsOf(pack, score).map((id) => profile.scales.find((scale) => scale.id === id)?.name);
  return names.join('、') || notGiven;
}

/** Null without weights or standard scores. */
export function ratingOf(view: GroupView, { exact, fit }: GroupView['members'][number]): Rating | null {
  return view.weights && fit !== null ? rate(view, exact, view.weights) : null;
}

/** Everyone's shown score on one scale. */
export function scoresOn({ members }: GroupView, scaleIndex: number): number[] {
  return members.map(({ shown }) => at(shown, scaleIndex));
}

/** The same, neither rounded nor clamped, for statistics. */
export function exactScoresOn({ members }: GroupView, scaleIndex: number): number[] {
  return members.map(({ exact }) => at(exact, scaleIndex));
}
