export const seatStatuses = ['notStarted', 'inProgress', 'finished'] as const;
export type SeatStatus = (typeof seatStatuses)[number];

export const seatStatusLabels: Record<SeatStatus, string> = {
  notStarted: '未受検',
  inProgress: '受検中',
  finished: '受検済み',
};

export const partStatuses = [...seatStatuses, 'timedOut'] as const;
export type PartStatus = (typeof partStatuses)[number];

export type EndReason = 'finished' | 'timedOut';

/** A part's status, from its current sitting if it has one. */
export function partStatus(sitting: { endReason: EndReason | null } | undefined): PartStatus {
  if (!sitting) return 'notStarted';
  return sitting.endReason ?? 'inProgress';
}

/**
 * Whether a seat can be entered only by its personal link. An ID that a roster or staff chose can be guessed, and
 * whoever signed in first would set the birth date. So the link must record that date first, unless the import
 * allowed otherwise. The same holds for a seat that was finished on paper, because viewers can see its ID.
 */
export function isLinkOnly(seat: {
  needsLinkFirst: boolean;
  birthDate: string | null;
  status: SeatStatus;
}): boolean {
  return seat.birthDate === null && (seat.needsLinkFirst || seat.status === 'finished');
}
