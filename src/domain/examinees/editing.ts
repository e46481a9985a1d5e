import { nameKey } from '../japanese/names.ts';
import { shownNames, type TypedName } from './person.ts';

/** What is wrong with an edited ID. An import takes longer ones, so an unchanged ID always passes. */
export function loginIdFault(edited: string, stored: string): string | null {
  if (edited === stored || /^[A-Za-z0-9]{3,8}$/.test(edited)) return null;
  return edited === '' ? '入力してください' : '半角英数字3文字以上、8文字以下で入力してください。';
}

/** What a seat may hold that belongs to one person, and that a new name would take over. */
export const ties = ['result', 'profile', 'email', 'link', 'slip'] as const;
export type Tie = (typeof ties)[number];

export const renameReasons = ['samePerson', 'otherPerson'] as const;
export type RenameReason = (typeof renameReasons)[number];

/** Whether the seat would go under another name. Spaces and width make no other name. */
export function isRenaming(
  seat: { name: string | null; typedName: TypedName | null },
  name: string,
): boolean {
  const keyWith = (rosterName: string | null): string =>
    nameKey(shownNames({ name: rosterName, kana: null, typedName: seat.typedName }).name ?? '');
  return keyWith(seat.name) !== keyWith(name.trim() || null);
}

/** A seat's details but for its name and ID, when they are nobody's. */
export const blankDetails = {
  kana: null,
  birthDate: null,
  gender: 0,
  email: null,
  verdict: 0,
  memo1: null,
  memo2: null,
} as const;
