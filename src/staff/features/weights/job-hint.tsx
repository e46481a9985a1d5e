import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { TextLink } from '../../ui/buttons.tsx';
import { weights } from './messages.ts';
import { weightPaths } from './paths.ts';

/** Leads from a person who has no job fit to a new profile, tried on that person's test. */
export function JobHint({ test }: { test: { id: string; customerId: string } }): ReactNode {
  return (
    <>
      <Text size="sm" c="dimmed">
        {weights.noFits}
      </Text>
      <Text size="sm">
        <TextLink to={`${weightPaths.addBySliders(test.customerId)}&test=${test.id}`}>{weights.add}</TextLink>
      </Text>
    </>
  );
}
