import { invalidField } from '../../../contract/problems.ts';
import { can } from '../../../domain/access/abilities.ts';
import type { Actor } from '../../../domain/access/actor.ts';
import { impossibleBirthDate, isPossibleBirthDate } from '../../../domain/examinees/person.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import type { Seat } from './queries.ts';

export function checkBirthDate(birthDate: string, now: Date): void {
  if (!isPossibleBirthDate(birthDate, tokyoDate(now))) throw invalidField('birthDate', impossibleBirthDate);
}

/**
 * What the actor may read of an examinee's sign-in. A viewer never gets the birth date, nor the ID of an unfinished
 * seat that has none, since any date opens that seat.
 */
export function credentialsFor(
  actor: Actor,
  { loginId, birthDate, status }: Pick<Seat, 'loginId' | 'birthDate' | 'status'>,
): { loginId: string; birthDate: string | null | undefined } {
  if (can(actor, 'credentials.read')) return { loginId, birthDate };
  return { loginId: birthDate || status === 'finished' ? loginId : '', birthDate: undefined };
}
