import type { PartStatus } from './status.ts';

export const maxExtraMinutes = 600;

/** A reset is free, and a retake costs a licence. Both keep the earlier sitting. */
export const restarts = ['reset', 'retake'] as const;
export type Restart = (typeof restarts)[number];

/** How a current sitting can be begun afresh. Only one that has given no result is reset for free. */
export function restartFor(sitting: { isScored: boolean }): Restart {
  return sitting.isScored ? 'retake' : 'reset';
}

/** A keyed test is scored as it stands, so only an incomplete questionnaire times out without a score. */
export function isReopenable(sitting: {
  status: PartStatus;
  isScored: boolean;
  setAsideFor: Restart | null;
}): boolean {
  return sitting.status === 'timedOut' && !sitting.isScored && !sitting.setAsideFor;
}

interface Attempt {
  partId: string;
  attempt: number;
  setAsideFor: Restart | null;
}

/** Whether this sitting was set aside for a retake that nobody has begun. `all` are the seat's sittings. */
export function awaitsRetake(sitting: Attempt, all: Attempt[]): boolean {
  const isLast = !all.some(({ partId, attempt }) => partId === sitting.partId && attempt > sitting.attempt);
  return sitting.setAsideFor === 'retake' && isLast;
}

export const restartLabels: Record<Restart, string> = { reset: 'リセット前', retake: '再受検前' };
