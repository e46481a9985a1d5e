import type { PartStatus } from './status.ts';

export const maxExtraMinutes = 600;

/** A reset is free, and a retake costs a licence. Both keep the earlier sitting. */
export const restarts = ['reset', 'retake'] as const;
export type Restart = (typeof restarts)[number];

/** Says how a current sitting can be restarted. Only one without a result can be reset for free. */
export function restartFor(sitting: { isScored: boolean }): Restart {
  return sitting.isScored ? 'retake' : 'reset';
}

/** Only a time-out without a score can be reopened. Items with right answers are scored even if some are blank. */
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
