/**
 * Whether a seat refuses its ID at sign-in. An ID that a roster or staff chose can be guessed, and whoever came
 * first would set the birth date. So the personal link has to record one, unless the import allowed otherwise.
 */
export function isLinkOnly(seat: { needsLinkFirst: boolean; birthDate: string | null }): boolean {
  return seat.needsLinkFirst && seat.birthDate === null;
}
