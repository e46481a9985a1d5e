import type { ReactNode } from 'react';
import type { Test } from '../../../contract/tests.ts';
import type { PeriodState } from '../../../domain/time/period.ts';
import { Tag, type Tone } from '../../ui/tag.tsx';
import { tests } from './messages.ts';

const tones: Record<PeriodState, Tone> = { notOpen: 'info', open: 'success', closed: 'neutral' };

export function PeriodTag({ test: { state, isClosedOut } }: { test: Test }): ReactNode {
  return <Tag tone={tones[state]}>{isClosedOut ? tests.closedOut : tests.states[state]}</Tag>;
}
