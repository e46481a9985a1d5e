import { invalidField } from '../../../contract/problems.ts';
import { can } from '../../../domain/access/abilities.ts';
import type { Actor } from '../../../domain/access/tenants.ts';
import { impossibleBirthDate, isPossibleBirthDate } from '../../../domain/examinees/person.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import { hashToken } from '../../platform/tokens.ts';
import type { Seat } from './queries.ts';

export function checkBirthDate(birthDate: string, now: Date): void {
  if (!isPossibleBirthDate(birthDate, tokyoDate(now))) throw invalidField('birthDate', impossibleBirthDate);
}

/**
 * The credentials that the actor may read. A viewer never gets the birth date, nor the ID of an unfinished seat
 * without one, since any date opens that seat.
 */
export function credentialsFor(
  actor: Actor,
  { loginId, birthDate, status }: Pick<Seat, 'loginId' | 'birthDate' | 'status'>,
): { loginId: string; birthDate: string | null | undefined } {
  if (can(actor, 'credentials.read')) return { loginId, birthDate };
  return { loginId: birthDate || status === 'finished' ? loginId : '', birthDate: undefined };
}

export function examineeKey(testId: string, loginId: string): Buffer {
  return hashToken(`examinee ${testId} ${loginId}`);
}

export function linkKey(testId: string, linkToken: string): Buffer {
  return hashToken(`link ${testId} ${linkToken}`);
}

/** The keys under which failures to sign in to this seat are counted. */
export function seatKeys(seat: { testId: string; loginId: string; linkToken: string | null }): Buffer[] {
  const byId = examineeKey(seat.testId, seat.loginId);
  return seat.linkToken ? [byId, linkKey(seat.testId, seat.linkToken)] : [byId];
}
