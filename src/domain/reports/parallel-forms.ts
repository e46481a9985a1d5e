import { isComplete } from '../arrays.ts';
import { givesPriorities } from '../models/models.ts';
import { buildProfile } from '../scoring/build-profile.ts';
import { standardScore } from '../scoring/standard-scores.ts';
import type { PartView } from './part-view.ts';

/** Restates a view in the pack's provisional values, which depend on no norm group. */
function asProvisional(view: PartView): PartView {
  if (!view.norm && !view.pack.scales.some(({ conversion }) => conversion)) return view;
  const scales = view.pack.scales.map((scale) => ({ ...scale, conversion: undefined }));
  const pack = { ...view.pack, scales, normGroup: undefined };
  const scores = scales.map((scale) =>
    standardScore(pack, null, scale, view.score.raw[scale.id] ?? Number.NaN),
  );
  const score = { ...view.score, scores: isComplete(scores) ? scores : null };
  const bare = { ...view, pack, score, norm: null, weights: null };
  return { ...bare, profile: buildProfile(pack, score, bare) };
}

/** Identifies the group behind the publisher's conversion. It is null if a norm applies or the scores are raw. */
function publishersGroup({ pack, norm, profile }: PartView): string | null {
  return norm || profile.isRaw ? null : `${pack.normGroup?.name} ${pack.normGroup?.size}`;
}

/**
 * Puts two parallel forms on a common basis, or gives null if there is none. A norm belongs to one form, so a
 * difference between scores on two norms may come from the groups and not from the person.
 */
export function onCommonBasis(one: PartView, other: PartView): [PartView, PartView] | null {
  const priorityCount = [one, other].filter(({ pack }) => givesPriorities(pack)).length;
  if (priorityCount === 2) return [asProvisional(one), asProvisional(other)];
  const group = publishersGroup(one);
  return priorityCount === 0 && group !== null && group === publishersGroup(other) ? [one, other] : null;
}

/** Gives the two forms on their common basis, or unchanged if they have none. */
export function asCompared(views: PartView[]): PartView[] {
  const [one, other] = views;
  return (one && other && onCommonBasis(one, other)) ?? views;
}
