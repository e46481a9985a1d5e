import { Group, Progress, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Test } from '../../../contract/tests.ts';
import { Facts } from '../../ui/facts.tsx';
import { common, statusLabels } from '../../ui/messages/common.ts';
import { tests } from './messages.ts';
import { PeriodTag } from './period-tag.tsx';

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
