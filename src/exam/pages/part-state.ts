import { useEffect, useState } from 'react';
import type { MenuPart } from '../../contract/sittings.ts';
import { minuteMs } from '../../domain/time/durations.ts';
import { SittingClock } from '../saving/sitting-clock.ts';

export function hasEnded(status: MenuPart['status']): status is 'finished' | 'timedOut' {
  return status === 'finished' || status === 'timedOut';
}

/** `unscored` timed out with too few answers for a result. `missed` was never started, and now cannot be. */
export type Outcome = 'finished' | 'timedOut' | 'unscored' | 'missed';

/** How the part ended, or null while it can be started or resumed. */
export function outcomeOf({ status, openForMs, isScored }: MenuPart): Outcome | null {
  if (openForMs > 0) return null;
  if (status === 'finished') return 'finished';
  if (status === 'notStarted') return 'missed';
  return isScored ? 'timedOut' : 'unscored';
}

/** Whether a part started now would be ended by the test's closing before its time limit or usual length. */
export function isCutShort({ status, timeLeftMs, timeLimitMinutes, minutes }: MenuPart): boolean {
  return status === 'notStarted' && timeLeftMs < (timeLimitMinutes ?? minutes) * minuteMs;
}

/** The seconds left, to show in place of the part's time limit or usual length. Null if the person has all of that. */
export function secondsToShow(part: MenuPart): number | null {
  const { status, timeLeftMs, timeLimitMinutes, minutes } = part;
  const isRunning = status === 'inProgress' && (timeLimitMinutes !== null || timeLeftMs < minutes * minuteMs);
  return isRunning || isCutShort(part) ? Math.floor(timeLeftMs / 1000) : null;
}

/** The delay before reloading these parts: until one closes, and at most a minute. Null once all have ended. */
export function staleAfterMs(parts: MenuPart[]): number | null {
  const unended = parts.filter(({ status }) => !hasEnded(status));
  if (unended.length === 0) return null;
  return Math.min(minuteMs, ...unended.map(({ openForMs }) => Math.max(openForMs || minuteMs, 1000)));
}

/** The part, with its time left counting down from the server's reply. */
export function useCountingDown<Part extends MenuPart>(part: Part): Part {
  const [ticked, setTicked] = useState({ part, timeLeftMs: part.timeLeftMs });

  useEffect(() => {
    const clock = new SittingClock(part.timeLeftMs);
    const timer = setInterval(() => setTicked({ part, timeLeftMs: clock.secondsLeft() * 1000 }), 1000);
    return () => clearInterval(timer);
  }, [part]);

  return ticked.part === part ? { ...part, timeLeftMs: ticked.timeLeftMs } : part;
}
