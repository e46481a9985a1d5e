import type { ReactNode } from 'react';
import type { MonthRow } from '../../../contract/invoices.ts';
import { Tag, type Tone } from '../../ui/tag.tsx';
import { invoices } from './messages.ts';

const tones: Record<MonthRow['state'], Tone> = {
  blocked: 'warning',
  draft: 'info',
  issued: 'success',
  void: 'neutral',
};

export function StateTag({ state }: Pick<MonthRow, 'state'>): ReactNode {
  return <Tag tone={tones[state]}>{invoices.states[state]}</Tag>;
}
