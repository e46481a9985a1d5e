import { type ReactNode, useEffect, useState } from 'react';
import { failureOf, isTimeUp } from '../../api/failure.ts';
import { useMessages } from '../../messages/messages.ts';
import type { Sitting } from '../../saving/open-sittings.ts';
import { Icon } from '../../ui/icon.tsx';
import { onVisibleOrOnline } from '../../visit/use-load.ts';
import { useVisit } from '../../visit/visit.ts';
import styles from './sitting.module.css';

const tickMs = 250;
const askEveryMs = 60_000;
const recheckEveryMs = 10_000;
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
function useSecondsLeft(sitting: Sitting): SecondsLeft {
  const { call } = useVisit();
  const [seconds, setSeconds] = useState(() => secondsToShow(sitting));
  const [isUnconfirmed, setUnconfirmed] = useState(false);

  useEffect(() => {
    const { part, clock, queue } = sitting;
    let recheckedAt = Number.NEGATIVE_INFINITY;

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
      if (clock.mayBeSlow() && performance.now() - recheckedAt >= recheckEveryMs) {
        recheckedAt = performance.now();
        void ask();
      }
    }

    function askIfShown(): void {
      if (!document.hidden && secondsToShow(sitting) !== null) void ask();
    }

    const timers = [setInterval(tick, tickMs), setInterval(askIfShown, askEveryMs)];
    const stopListening = onVisibleOrOnline(ask);
    return () => {
      timers.forEach(clearInterval);
      stopListening();
    };
  }, [call, sitting]);

  return { seconds, isUnconfirmed };
}

/** Screen readers announce the time left only at these minutes. The timer itself can be read at any time. */
const announcedMinutes = [1, 5];

function formatSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function Countdown({ sitting }: { sitting: Sitting }): ReactNode {
  const text = useMessages().take;
  const { seconds, isUnconfirmed } = useSecondsLeft(sitting);
  if (seconds === null) return null;

  const within = announcedMinutes.find((minutes) => seconds <= minutes * 60);
  return (
    <div className={styles.countdown} data-within={within}>
      <Icon name="clock" />
      <span aria-hidden="true">{text.timeLeft}</span>
      <strong role="timer" aria-label={text.timeLeft} translate="no">
        {formatSeconds(seconds)}
      </strong>
      {isUnconfirmed && <span className={styles.unconfirmed}>{text.timeUnconfirmed}</span>}
      <span className={styles.announcement} aria-live="polite">
        {within ? text.minutesLeft(within) : ''}
      </span>
    </div>
  );
}
