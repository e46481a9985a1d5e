import { Group, Stack, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './ui.module.css';

interface Props {
  title?: ReactNode;
  /** Buttons at the right of the title. */
  actions?: ReactNode;
  children: ReactNode;
}

/** The white sheet on which a page's content sits. */
export function Panel({ title, actions, children }: Props): ReactNode {
  const heading = title && (
    <Group gap="sm" renderRoot={(props) => <Title order={2} {...props} />}>
      {title}
    </Group>
  );

  return (
    <Stack component="section" gap="md" className={classes.panel}>
      {actions ? (
        <Group gap="xs" justify="space-between">
          {heading}
          <Group gap="xs">{actions}</Group>
        </Group>
      ) : (
        heading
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
