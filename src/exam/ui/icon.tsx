import type { ReactNode } from 'react';
import styles from './icon.module.css';

const ring = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z';

const drawings = {
  check: `${ring}M8 12.5l2.8 2.8L16 9.5`,
  info: `${ring}M12 11v5.5M12 7.7v.1`,
  error: `${ring}M12 7.5V13M12 16.3v.1`,
  clock: `${ring}M12 7v5l3.2 2`,
  warning: 'M12 4L2.8 20h18.4zM12 10v4.5M12 17.2v.1',
  sending: 'M12 16V5M7.5 9.5L12 5l4.5 4.5M5 19.5h14',
  forward: 'M9 5.5l6.5 6.5L9 18.5',
};

export type IconName = keyof typeof drawings;

/** An icon the size of the surrounding text. Screen readers skip it, so always put words beside it. */
export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className={styles.icon} viewBox="0 0 24 24" aria-hidden="true">
      <path d={drawings[name]} />
    </svg>
  );
}
