import { at } from '../arrays.ts';
import type { Gender } from '../examinees/person.ts';
import { buildProfile } from '../scoring/build-profile.ts';
import type { Norm } from '../scoring/norm.ts';
import type { Profile } from '../scoring/profile.ts';
import type { Score } from '../scoring/score-sitting.ts';
import { fitMeasure, scaleMeasures } from '../statistics/group-measures.ts';
import type { ReportPart } from './part-view.ts';

export interface Member {
  loginId: string;
  name: string | null;
  gender: Gender | null;
  score: Score;
  isTimedOut?: boolean;
}

/** One part of a test, and at least one person scored on it under this norm. */
export interface Group extends ReportPart {
  norm: Norm | null;
  members: Member[];
  /** The cut-off for the fairness check: a key from `analysedMeasures`, and the lowest value that passes. */
  cutoff?: { measure: string; value: number };
}

export interface GroupView extends Group {
  /** The first member's profile. Read from it only what holds for everyone, such as scale names and the axis. */
  profile: Profile;
  /** Each member's scores, in scale order: `shown` as printed, and `exact` unrounded and unclamped. */
  members: (Member & { shown: number[]; exact: number[]; fit: number | null })[];
}

/** Prepares a group for its report. It uses the analysis screens' measures, so the two never disagree. */
export function groupView(group: Group): GroupView {
  const { pack, members } = group;
  const [scales, fit] = [scaleMeasures(group), fitMeasure(group)];
  const anyScore = {
    ...at(members, 0).score,
    flags: members.find(({ score }) => score.flags.length > 0)?.score.flags ?? [],
  };
  return {
    ...group,
    profile: buildProfile({ ...pack, stress: undefined }, anyScore, group),
    members: members.map((member) => ({
      ...member,
      shown: scales.map(({ shown }) => shown(member.score.raw)),
      exact: scales.map(({ exact }) => exact(member.score.raw)),
      fit: fit?.shown(member.score.raw) ?? null,
    })),
  };
}
