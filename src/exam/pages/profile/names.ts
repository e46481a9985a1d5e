import { isHiragana, tidySpaces, toHiragana } from '../../../domain/japanese/text.ts';
import type { Messages } from '../../messages/messages.ts';

export const nameFields = ['familyName', 'givenName', 'familyKana', 'givenKana'] as const;
export type NameField = (typeof nameFields)[number];

const maxLength = 50;

export function isKanaField(field: NameField): boolean {
  return field === 'familyKana' || field === 'givenKana';
}

/** Checks a name by the contract's rules, repeated here to keep zod out of the bundle. A test compares the two. */
export function checkName(field: NameField, typed: string, messages: Messages): string | null {
  const { label } = messages.profile.names[field];
  const isKana = isKanaField(field);
  const value = isKana ? toHiragana(typed) : tidySpaces(typed);

  if (value === '') return messages.field.missing(label);
  if (value.length > maxLength) return messages.field.tooLong(label, maxLength);
  if (isKana && !isHiragana(value)) return messages.field.notKana(label);
  return null;
}
