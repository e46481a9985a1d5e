import { type ReactNode, useSyncExternalStore } from 'react';
import { useMessages } from '../../messages/messages.ts';
import { Notice } from '../../ui/notice.tsx';
import { useVisit } from '../../visit/visit.ts';
import type { Outcome } from '../part-state.ts';

/** Says what becomes of a part's answers that this device still holds. */
export function KeptAnswers({ partId, outcome }: { partId: string; outcome: Outcome | null }): ReactNode {
  const text = useMessages().menu.kept;
  const { sittings } = useVisit();
  const count = useSyncExternalStore(sittings.subscribe, () => sittings.keptCount(partId));

  if (count === 0 || outcome === 'missed') return null;
  if (outcome === null) return <Notice tone="info">{text.unsent(count)}</Notice>;
  return <Notice tone="warning">{text[outcome](count)}</Notice>;
}
