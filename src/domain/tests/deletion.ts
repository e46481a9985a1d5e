import { dayMs } from '../time/durations.ts';

export const undoDays = 30;

const undoMs = undoDays * dayMs;

export function undoDeadline(deletedAt: Date): Date {
  return new Date(deletedAt.getTime() + undoMs);
}

/** A test that was deleted at or before this moment can no longer be restored. */
export function undoCutOff(now: Date): Date {
  return new Date(now.getTime() - undoMs);
}
