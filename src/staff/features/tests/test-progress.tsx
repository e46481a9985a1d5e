import { Progress } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Test } from '../../../contract/tests.ts';
import type { PeriodState } from '../../../domain/time/period.ts';
import { common, statusLabels } from '../../ui/messages/common.ts';
import { Tag, type Tone } from '../../ui/tag.tsx';
import { tests } from './messages.ts';
import classes from './test-progress.module.css';

const tones: Record<PeriodState, Tone> = { notOpen: 'info', open: 'success', closed: 'neutral' };

export function PeriodTag({ test: { state, isClosedOut } }: { test: Test }): ReactNode {
  return <Tag tone={tones[state]}>{isClosedOut ? tests.closedOut : tests.states[state]}</Tag>;
}

export function TestProgress({ test }: { test: Test }): ReactNode {
  const { seats, inProgressCount, finishedCount, erasedCounts } = test;
  const droppedCount = erasedCounts.notStarted + erasedCounts.inProgress;
  const notStartedCount = seats - inProgressCount - finishedCount - droppedCount;
  const counts = [
    { label: tests.seats, count: seats },
    { label: statusLabels.notStarted, count: notStartedCount },
    { label: statusLabels.inProgress, count: inProgressCount },
    { label: statusLabels.finished + tests.ofWhichErased(erasedCounts.finished), count: finishedCount },
    ...(droppedCount > 0 ? [{ label: tests.erasedUnfinished, count: droppedCount }] : []),
  ];

  return (
    <div className={classes.progress}>
      <dl>
        {counts.map(({ label, count }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{common.people(count)}</dd>
          </div>
        ))}
      </dl>
      <Progress
        size="sm"
        value={(finishedCount / seats) * 100}
        aria-label={tests.progressOf(finishedCount, seats)}
      />
    </div>
  );
}
