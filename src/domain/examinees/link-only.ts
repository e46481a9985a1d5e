import type { SeatStatus } from './status.ts';

/**
 * Whether a seat refuses its ID at sign-in. An ID that a roster or staff chose can be guessed, and whoever came
 * first would set the birth date. So the personal link has to record one, unless the import allowed otherwise.
 * The same goes for a seat that was finished on paper, whose ID viewers see.
 */
export function isLinkOnly(seat: {
  needsLinkFirst: boolean;
  birthDate: string | null;
  status: SeatStatus;
}): boolean {
  return seat.birthDate === null && (seat.needsLinkFirst || seat.status === 'finished');
}
