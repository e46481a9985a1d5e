import { searchKey } from '../japanese/text.ts';

interface Person {
  name: string | null;
  loginId: string;
}

/** What staff type to confirm an erasure: the name, or the ID of someone who has none. */
export function confirmationWord({ name, loginId }: Person): string {
  return name ?? loginId;
}

export function confirms(typed: string, person: Person): boolean {
  return searchKey(typed) === searchKey(confirmationWord(person));
}

/** Whether an erasure's reason names any of the person's details. It must not, because the reason is kept. */
export function mentionsAny(reason: string, details: (string | null)[]): boolean {
  const written = searchKey(reason);
  return details.some((detail) => detail !== null && written.includes(searchKey(detail)));
}
