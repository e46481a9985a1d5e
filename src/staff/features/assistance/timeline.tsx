import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { TimelineEntry } from '../../../contract/assistance.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { assistance } from './messages.ts';
import classes from './timeline.module.css';

const texts = assistance.timeline;

export function Timeline({ entries }: { entries: TimelineEntry[] }): ReactNode {
  if (entries.length === 0) return <EmptyState title={texts.empty}>{texts.emptyNext}</EmptyState>;

  return (
    <ol className={classes.timeline} aria-label={texts.title}>
      {entries.map(({ id, at, label, note, by, reason }) => (
        <li key={id} data-by-staff={by !== null}>
          <time dateTime={at}>{formatDateTime(at)}</time>
          <div>
            <b>{label}</b> {note}
            {by && (
              <Text size="sm" c="dimmed">
                {[texts.by(by), reason && texts.reason(reason)].filter(Boolean).join('　')}
              </Text>
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}
