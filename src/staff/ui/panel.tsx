import { Group, Stack, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './ui.module.css';

/** The white sheet on which a page's content sits. */
export function Panel({ title, children }: { title?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Stack component="section" gap="md" className={classes.panel}>
      {title && (
        <Group gap="sm" renderRoot={(props) => <Title order={2} {...props} />}>
          {title}
        </Group>
      )}
      {children}
    </Stack>
  );
}

function bringIntoView(result: HTMLElement | null): void {
  result?.focus({ preventScroll: true });
  result?.scrollIntoView({ block: 'start' });
}

/** A panel for the result of a check. It scrolls into view and takes the focus as it appears. */
export function ResultPanel({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div ref={bringIntoView} tabIndex={-1} className={classes.result}>
      <Panel title={title}>{children}</Panel>
    </div>
  );
}
