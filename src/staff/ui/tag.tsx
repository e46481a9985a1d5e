import type { ReactNode } from 'react';
import { common } from './messages/common.ts';
import classes from './ui.module.css';

export type Tone = 'neutral' | 'info' | 'success' | 'warning' | 'error';

/** A short status. The words carry the meaning; the colour only helps. */
export function Tag({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className={classes.tag} data-tone={tone}>
      {children}
    </span>
  );
}

/** Marks an instrument that ships as an example. */
export function SampleTag(): ReactNode {
  return <Tag tone="warning">{common.sample}</Tag>;
}
