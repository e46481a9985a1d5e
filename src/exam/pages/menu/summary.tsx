import type { ReactNode } from 'react';
import type { MenuPart } from '../../../contract/sittings.ts';
import { useMessages } from '../../messages/messages.ts';
import { Notice } from '../../ui/notice.tsx';
import { outcomeOf } from '../part-state.ts';

interface Props {
  parts: MenuPart[];
  isQuestionnaireDue: boolean;
}

/** Sums up the person's progress. It shows success only if they finished every part in time. */
export function Summary({ parts, isQuestionnaireDue }: Props): ReactNode {
  const text = useMessages().menu;
  const outcomes = parts.map(outcomeOf);
  const remaining = outcomes.filter((outcome) => outcome === null).length;
  if (remaining > 0) return <p>{text.remaining(remaining)}</p>;

  const lost = outcomes.filter((outcome) => outcome === 'unscored' || outcome === 'missed').length;
  if (lost > 0) return <Notice tone="warning">{text.incomplete(lost)}</Notice>;

  const next = isQuestionnaireDue ? text.next.questionnaire : text.next.signOut;
  if (outcomes.includes('timedOut')) return <Notice tone="info">{text.allOver(next)}</Notice>;
  return <Notice tone="success">{text.allDone(next)}</Notice>;
}
