import { nameKey } from '../japanese/names.ts';
import { shownNames, type TypedName } from './person.ts';

/** Checks an edited login ID. An unchanged ID always passes, because an import accepts longer ones. */
export function loginIdFault(edited: string, stored: string): string | null {
  if (edited === stored || /^[A-Za-z0-9]{3,8}$/.test(edited)) return null;
  return edited === '' ? '入力してください' : '半角英数字3文字以上、8文字以下で入力してください。';
}

/** A tie is something on a seat that belongs to one person, and that renaming the seat would pass to another. */
export const ties = ['result', 'profile', 'email', 'link', 'slip', 'interview'] as const;
export type Tie = (typeof ties)[number];

export const renameReasons = ['samePerson', 'otherPerson'] as const;
export type RenameReason = (typeof renameReasons)[number];

/** Whether an edit changes the name shown for the seat. Differences of spacing and character width do not count. */
export function isRenaming(
  seat: { name: string | null; typedName: TypedName | null },
  name: string,
): boolean {
  const keyWith = (rosterName: string | null): string =>
    nameKey(shownNames({ name: rosterName, kana: null, typedName: seat.typedName }).name ?? '');
  return keyWith(seat.name) !== keyWith(name.trim() || null);
}

/** The values of a seat's details, other than its name and ID, once they are cleared. */
export const blankDetails = {
  kana: null,
  birthDate: null,
  gender: 0,
  email: null,
  verdict: 0,
  memo1: null,
  memo2: null,
  fields: {},
} as const;
