import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CallError } from './api/send.ts';
import { Notice } from './notice.tsx';

const bringIntoView = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'center' });

interface Props {
  /** What each call was about, such as a test. A single one is not named. */
  names: string[];
  outcomes: { error?: CallError }[];
}

/** The server's refusals among the outcomes of `useActions`. */
export function Refusals({ names, outcomes }: Props): ReactNode {
  const refusals = outcomes.flatMap(({ error }, place) => (error ? { place, message: error.message } : []));
  if (refusals.length === 0) return null;

  return (
    <Stack ref={bringIntoView} gap="xs">
      {refusals.map(({ place, message }) => (
        <Notice key={place} tone="error" title={names.length > 1 ? names[place] : undefined}>
          {message}
        </Notice>
      ))}
    </Stack>
  );
}
