import type { ReactNode } from 'react';
import type { Failure } from '../api/failure.ts';
import { failureText, useMessages } from '../messages/messages.ts';
import { Icon } from './icon.tsx';
import styles from './notice.module.css';

interface Props {
  tone: 'info' | 'success' | 'warning' | 'error';
  /** Makes screen readers announce the notice as soon as it appears. */
  urgent?: boolean;
  children: string;
}

export function Notice({ tone, urgent = false, children }: Props): ReactNode {
  return (
    <div className={styles.notice} data-tone={tone} role={urgent ? 'alert' : undefined}>
      <Icon name={tone === 'success' ? 'check' : tone} />
      <p>{children}</p>
    </div>
  );
}

interface FailureProps {
  failure: Failure | null | undefined;
  tone?: 'error' | 'warning';
}

export function FailureNotice({ failure, tone = 'error' }: FailureProps): ReactNode {
  const messages = useMessages();
  if (!failure) return null;
  return (
    <Notice tone={tone} urgent>
      {failureText(failure, messages)}
    </Notice>
  );
}
