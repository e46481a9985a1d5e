import type { ReactNode } from 'react';
import { useMessages } from '../../messages/messages.ts';
import type { QueueState } from '../../saving/save-queue.ts';
import { Icon } from '../../ui/icon.tsx';
import type { Question } from './paging.ts';
import { focusQuestion, questionId } from './question-group.tsx';
import styles from './sitting.module.css';

const icons = { saved: 'check', saving: 'sending', offline: 'warning' } as const;

interface Props {
  state: QueueState;
  blanks: Question[];
  blanksId: string;
}

/** How many questions are unanswered, and whether everything is saved. */
export function SheetStatus({ state, blanks, blanksId }: Props): ReactNode {
  const text = useMessages().take;
  const [firstBlank] = blanks;

  function advice(): string {
    if (state.phase === 'timeUp') return text.timeUp;
    if (state.status === 'offline') return state.phase === 'finishing' ? text.offlineFinishing : text.offline;
    return state.phase === 'outdated' ? text.outdated : '';
  }

  return (
    <div className={styles.status}>
      {/* Only problems are announced, because "saving" and "saved" would interrupt at every answer. */}
      <p className={styles.advice} role="status">
        {advice()}
      </p>
      {firstBlank ? (
        <a
          id={blanksId}
          className={styles.blanks}
          href={`#${questionId(firstBlank)}`}
          onClick={(event) => {
            event.preventDefault();
            focusQuestion(firstBlank);
          }}
        >
          {text.unanswered(blanks.length)}
        </a>
      ) : (
        <p id={blanksId} className={styles.blanks}>
          {text.allAnswered}
        </p>
      )}
      <p className={styles.saveState} data-status={state.status}>
        <Icon name={icons[state.status]} />
        <span>{text.statuses[state.status]}</span>
      </p>
    </div>
  );
}
