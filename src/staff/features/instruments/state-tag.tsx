import type { ReactNode } from 'react';
import type { VersionState } from '../../../domain/instruments/versions.ts';
import { Tag, type Tone } from '../../ui/tag.tsx';
import { instruments } from './messages.ts';

const tones: Record<VersionState, Tone> = {
  draft: 'info',
  offered: 'success',
  retired: 'error',
  superseded: 'neutral',
};

export function StateTag({ state }: { state: VersionState }): ReactNode {
  return <Tag tone={tones[state]}>{instruments.states[state]}</Tag>;
}
