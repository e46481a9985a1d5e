import { at, sum } from '../arrays.ts';
import { type Meaning, meaningOf } from '../models/models.ts';
import { distanceFromMiddle } from '../reports/choose-scales.ts';
import type { PartView } from '../reports/part-view.ts';
import type { ProfileScale, ResponseFlag } from '../scoring/profile.ts';

/** A scale on which a person stands high or low. */
export interface Trait {
  scale: ProfileScale;
  side: 'high' | 'low';
  /** How far the score lies from the middle. Only distances within one reading compare. */
  distance: number;
}

/** A trait on which another instrument's counterpart points the other way. */
export interface Conflict {
  trait: Trait;
  other: { view: PartView; trait: Trait };
}

/** What a summary may say of one instrument, or of an instrument and its parallel forms together. */
export interface Reading {
  /** The form whose texts are used. */
  view: PartView;
  forms: PartView[];
  meaning: Meaning;
  /** The most distinctive first. It is empty if the profile is flat, or if the forms agree on nothing. */
  traits: Trait[];
  /** These are left out of `traits`, so that a portrait does not say a thing and its opposite. */
  conflicts: Conflict[];
}

/** Any one of these flags means that the scores may come from a way of clicking, and not from the person. */
const voidingFlags: ResponseFlag[] = [
  'lowConsistency',
  'sameInARow',
  'mostlyNeutral',
  'oneSided',
  'manyUnanswered',
];

/** Whether the answers are too doubtful to describe anyone by. Two of the milder flags count as much as one of these. */
export function isUnreliable({ score: { flags } }: PartView): boolean {
  return flags.length > 1 || flags.some((flag) => voidingFlags.includes(flag));
}

export function bandReachesMiddle({ low, high }: ProfileScale): boolean {
  return low !== null && high !== null && low <= 50 && high >= 50;
}

/** Whether no scale stands out: each is in the middle, or has an error band that reaches the middle. */
export function isFlat({ profile }: PartView): boolean {
  return profile.scales.every((scale) => scale.standing === 'middle' || bandReachesMiddle(scale));
}

/** Keeps only what every form shows, so that a summary contradicts none of their charts. */
function sharedTraits(forms: PartView[]): Trait[] {
  if (forms.every(isFlat)) return [];
  const { scales, isRaw } = at(forms, 0).profile;
  const traits = scales.flatMap((scale): Trait[] => {
    const side = scale.standing;
    const twins = forms.flatMap(({ profile }) => profile.scales.filter(({ id }) => id === scale.id));
    if (side === 'middle' || twins.some(({ standing }) => standing !== side)) return [];
    const comparable = forms.every(({ profile }) => profile.isRaw === isRaw) ? twins : [scale];
    const distances = comparable.map((twin) => distanceFromMiddle(twin, isRaw));
    return [{ scale, side, distance: sum(distances) / distances.length }];
  });
  return traits.sort((a, b) => b.distance - a.distance);
}

const familyOf = ({ pack }: PartView): string => pack.parallelTo ?? pack.code;

function conflictsOf({ view, traits }: Reading, readings: Reading[]): Conflict[] {
  return traits.flatMap((trait) => {
    const counterparts = (view.pack.counterparts ?? []).filter(({ scale }) => scale === trait.scale.id);
    const opposed = counterparts.flatMap(({ code, scales }) => {
      const reading = readings.find(({ forms }) =>
        forms.some((form) => [form.code, familyOf(form)].includes(code)),
      );
      const other = reading?.traits.find(
        ({ scale, side }) => scales.includes(scale.id) && side !== trait.side,
      );
      return reading && other ? [{ trait, other: { view: reading.view, trait: other } }] : [];
    });
    return opposed.slice(0, 1);
  });
}

function withoutConflicts(reading: Reading, readings: Reading[]): Reading {
  const conflicts = conflictsOf(reading, readings);
  const traits = reading.traits.filter((each) => !conflicts.some(({ trait }) => trait === each));
  return { ...reading, traits, conflicts };
}

const meaningOrder: Meaning[] = ['priorities', 'tendencies', 'performance'];

/**
 * Lists what can be said of a person: first what they put first, then how they behave, then how they performed.
 * A performance is a fact however it came about, so unreliable answers take away only its traits.
 */
export function readingsOf(views: PartView[]): Reading[] {
  const usable = views.filter((view) => meaningOf(view.pack) === 'performance' || !isUnreliable(view));
  const readings = [...new Set(usable.map(familyOf))].map((family): Reading => {
    const forms = usable
      .filter((view) => familyOf(view) === family)
      .sort((a, b) => Number(b.code === family) - Number(a.code === family));
    const view = at(forms, 0);
    const meaning = meaningOf(view.pack);
    // Questions that were never reached say nothing about the scales that they belong to.
    const isCutShort = meaning === 'performance' && forms.some(({ isTimedOut }) => isTimedOut);
    return {
      view,
      forms,
      meaning,
      conflicts: [],
      traits: isCutShort || forms.some(isUnreliable) ? [] : sharedTraits(forms),
    };
  });
  return readings
    .map((reading) => withoutConflicts(reading, readings))
    .sort((a, b) => meaningOrder.indexOf(a.meaning) - meaningOrder.indexOf(b.meaning));
}
