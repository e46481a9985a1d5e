import type { Levels } from './scales.ts';

/** What an interviewer fills in. */
export interface RatingForm {
  overall: number | null;
  ratings: Levels;
  note: string;
}

export const blankForm: RatingForm = { overall: null, ratings: {}, note: '' };

const keysOf = (...forms: RatingForm[]): string[] => [
  ...new Set(forms.flatMap(({ ratings }) => Object.keys(ratings))),
];

export function isSameForm(a: RatingForm, b: RatingForm): boolean {
  const hasSameLevels = keysOf(a, b).every((key) => a.ratings[key] === b.ratings[key]);
  return hasSameLevels && a.overall === b.overall && a.note.trim() === b.note.trim();
}

function mergeNotes(base: string, mine: string, theirs: string): string {
  if (mine.trim() === base.trim()) return theirs;
  if (theirs.trim() === base.trim() || mine.includes(theirs.trim())) return mine;
  if (theirs.includes(mine.trim())) return theirs;
  const added = theirs.startsWith(base) && mine.startsWith(base) ? mine.slice(base.length).trim() : mine;
  return `${theirs}\n${added}`;
}

/**
 * Joins two forms that were both edited from `base`, as on two devices. A level that both changed is `mine`.
 * A note that both changed keeps both texts, so that nothing typed is lost.
 */
export function mergeForms(base: RatingForm, mine: RatingForm, theirs: RatingForm): RatingForm {
  const ratings: Levels = {};
  for (const key of keysOf(mine, theirs)) {
    const level = mine.ratings[key] === base.ratings[key] ? theirs.ratings[key] : mine.ratings[key];
    if (level !== undefined) ratings[key] = level;
  }
  return {
    overall: mine.overall === base.overall ? theirs.overall : mine.overall,
    ratings,
    note: mergeNotes(base.note, mine.note, theirs.note),
  };
}
