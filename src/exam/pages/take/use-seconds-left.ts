import { useEffect, useState } from 'react';
import { failureOf, isTimeUp } from '../../api/failure.ts';
import type { Sitting } from '../../saving/open-sittings.ts';
import { useVisit } from '../../visit/visit.ts';
import { onReturn } from '../use-fresh.ts';

const tickMs = 250;
const askEveryMs = 60_000;
const askInDoubtEveryMs = 10_000;
/** A part without a time limit shows a countdown only this close to the test's closing. */
const nearClosingSeconds = 30 * 60;

function secondsToShow({ clock, isTimed }: Sitting): number | null {
  const seconds = clock.secondsLeft();
  return isTimed || seconds <= nearClosingSeconds ? seconds : null;
}

interface SecondsLeft {
  /** Null while there is no countdown to show. */
  seconds: number | null;
  /** The device may have slept, and the server could not be asked. */
  isUnconfirmed: boolean;
}

/** Runs the countdown. At zero it tells the queue to send its answers and end the sitting. */
export function useSecondsLeft(sitting: Sitting): SecondsLeft {
  const { call } = useVisit();
  const [seconds, setSeconds] = useState(() => secondsToShow(sitting));
  const [isUnconfirmed, setUnconfirmed] = useState(false);

  useEffect(() => {
    const { part, clock, queue } = sitting;
    let askedInDoubtAt = Number.NEGATIVE_INFINITY;

    // The server is asked for the time left, because staff may have given extra time or moved the closing.
    async function ask(): Promise<void> {
      try {
        clock.set((await call('getTimeLeft', { params: { id: part.id } })).timeLeftMs);
      } catch (error) {
        // Other refusals are ignored here, because the next save meets them too.
        if (isTimeUp(failureOf(error))) clock.set(0);
      }
      setUnconfirmed(clock.mayBeSlow());
    }

    function tick(): void {
      setSeconds(secondsToShow(sitting));
      if (clock.secondsLeft() === 0) queue.timeUp();
      if (clock.mayBeSlow() && performance.now() - askedInDoubtAt >= askInDoubtEveryMs) {
        askedInDoubtAt = performance.now();
        void ask();
      }
    }

    function askIfShown(): void {
      if (!document.hidden && secondsToShow(sitting) !== null) void ask();
    }

    const timers = [setInterval(tick, tickMs), setInterval(askIfShown, askEveryMs)];
    const stopListening = onReturn(ask);
    return () => {
      timers.forEach(clearInterval);
      stopListening();
    };
  }, [call, sitting]);

  return { seconds, isUnconfirmed };
}
