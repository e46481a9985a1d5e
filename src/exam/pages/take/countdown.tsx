import type { ReactNode } from 'react';
import { useMessages } from '../../messages/messages.ts';
import type { Sitting } from '../../saving/open-sittings.ts';
import { Icon } from '../../ui/icon.tsx';
import styles from './countdown.module.css';
import { useSecondsLeft } from './use-seconds-left.ts';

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
      {isUnconfirmed && <span className={styles.doubt}>{text.timeUnconfirmed}</span>}
      <span className={styles.announcement} aria-live="polite">
        {within ? text.minutesLeft(within) : ''}
      </span>
    </div>
  );
}
