import { at } from '../../../domain/arrays.ts';
import type { GroupView, Member } from '../../../domain/reports/group-view.ts';
import { type AssessedFit, assessFit } from '../../../domain/scoring/assessment.ts';
import { remarksOn } from '../../../domain/scoring/profile.ts';
import { standingsOf, topIdsOf } from '../../../domain/scoring/standing.ts';
import { notGiven } from '../sections/shared-blocks.ts';

export function nameOf({ name, loginId }: Member): string {
  return name || loginId;
}

/** Lists a member's remarks one to a line, so that a narrow column does not break one in the middle. */
export function remarksText(member: Member): string {
  return remarksOn(member).join('\n') || notGiven;
}

export function topHeader({ profile }: GroupView): string {
  return profile.showsPriorities ? '上位の要素' : `「${profile.standingLabels.high}」の要素`;
}

/** Names a member's top priorities. Of other scores it names the high ones, since a person's best may be low. */
export function topNamesOf({ pack, profile }: GroupView, { score }: Member): string {
  const standings = standingsOf(pack, score);
  const scales = profile.showsPriorities
    ? topIdsOf(pack, score).flatMap((id) => profile.scales.filter((scale) => scale.id === id))
    : profile.scales.filter((_, index) => standings[index] === 'high');
  return scales.map(({ name }) => name).join('、') || notGiven;
}

/** Assesses a member's fit, or gives null without weights or standard scores. */
export function assessMember(
  view: GroupView,
  { exact, fit }: GroupView['members'][number],
): AssessedFit | null {
  return view.weights && fit !== null ? assessFit(view, exact, view.weights) : null;
}

/** Everyone's shown score on one scale. */
export function scoresOn({ members }: GroupView, scaleIndex: number): number[] {
  return members.map(({ shown }) => at(shown, scaleIndex));
}

/** Everyone's score on one scale, neither rounded nor clamped, for statistics. */
export function exactScoresOn({ members }: GroupView, scaleIndex: number): number[] {
  return members.map(({ exact }) => at(exact, scaleIndex));
}
