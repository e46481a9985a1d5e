import { Group, Progress, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Test } from '../../../contract/tests.ts';
import type { PeriodState } from '../../../domain/time/period.ts';
import { Facts } from '../../ui/facts.tsx';
import { common, statusLabels } from '../../ui/messages/common.ts';
import { Tag, type Tone } from '../../ui/tag.tsx';
import { tests } from './messages.ts';

const tones: Record<PeriodState, Tone> = { notOpen: 'info', open: 'success', closed: 'neutral' };

export function PeriodTag({ test: { state, isClosedOut } }: { test: Test }): ReactNode {
  return <Tag tone={tones[state]}>{isClosedOut ? tests.closedOut : tests.states[state]}</Tag>;
}

export function TestProgress({ test }: { test: Test }): ReactNode {
  const { seats, inProgressCount, finishedCount, erasedCounts } = test;
  const droppedCount = erasedCounts.notStarted + erasedCounts.inProgress;
  const notStartedCount = seats - inProgressCount - finishedCount - droppedCount;
  const period = (
    <Group gap="xs">
      {common.period(test)}
      <PeriodTag test={test} />
    </Group>
  );

  return (
    <Stack gap="xs">
      <Group justify="space-between" align="flex-start">
        <Facts
          isProminent
          facts={[
            { label: tests.seats, value: common.people(seats) },
            { label: statusLabels.notStarted, value: common.people(notStartedCount) },
            { label: statusLabels.inProgress, value: common.people(inProgressCount) },
            {
              label: statusLabels.finished + tests.ofWhichErased(erasedCounts.finished),
              value: common.people(finishedCount),
            },
            ...(droppedCount > 0
              ? [{ label: tests.erasedUnfinished, value: common.people(droppedCount) }]
              : []),
          ]}
        />
        <Facts facts={[{ label: tests.period, value: period }]} />
      </Group>
      <Progress value={(finishedCount / seats) * 100} aria-label={tests.progressOf(finishedCount, seats)} />
    </Stack>
  );
}
