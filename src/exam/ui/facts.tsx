import type { ReactNode } from 'react';
import { formatDateTime } from '../../domain/time/tokyo.ts';
import { useMessages } from '../messages/messages.ts';
import styles from './facts.module.css';

/** A read-only list of labelled values. */
export function Facts({ items }: { items: { label: string; value: ReactNode }[] }): ReactNode {
  return (
    <dl className={styles.facts}>
      {items.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export interface Period {
  startsAt: string;
  endsAt: string;
}

export function PeriodFacts({ period }: { period: Period }): ReactNode {
  const text = useMessages().period;
  const value = (
    <span className={styles.period}>
      <span>{text.from(formatDateTime(period.startsAt))}</span>
      <span>{formatDateTime(period.endsAt)}</span>
    </span>
  );
  return <Facts items={[{ label: text.label, value }]} />;
}
