import { type MouseEvent, type ReactNode, useEffect, useId, useState } from 'react';
import { useMessages } from '../../messages/messages.ts';
import type { Sitting } from '../../saving/open-sittings.ts';
import { isAnswering, type QueueState } from '../../saving/save-queue.ts';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { navigate } from '../../visit/navigation.ts';
import { useVisit } from '../../visit/visit.ts';
import { ConflictDialog } from './conflict-dialog.tsx';
import { Countdown } from './countdown.tsx';
import { choicesOf, mayBeSkipped, type Question, resumeQuestion, unanswered } from './paging.ts';
import { focusQuestion } from './question-group.tsx';
import { QuestionPage } from './question-page.tsx';
import styles from './question-sheet.module.css';
import { SheetStatus } from './sheet-status.tsx';

interface Props {
  sitting: Sitting;
  state: QueueState;
  page: number;
  questions: Question[];
}

/** One page of a running sitting, with its countdown, save status and buttons. */
export function QuestionSheet({ sitting, state, page, questions }: Props): ReactNode {
  const { take: text, blanks: blanksText } = useMessages();
  const { to } = useVisit();
  const reasonId = useId();

  const { part, choices, queue } = sitting;
  const pageCount = sitting.pageSizes.length;
  const isLast = page === pageCount;
  const isFinishing = state.phase === 'finishing';
  const blanks = unanswered(questions, state.answers);
  const allBlanks = unanswered(sitting.questions, state.answers);
  const [isConfirming, setConfirming] = useState(false);

  const [resumeAt] = useState(() => resumeQuestion(questions, state.answers));
  useEffect(() => resumeAt && focusQuestion(resumeAt), [resumeAt]);

  function goForward({ detail: clickCount }: MouseEvent): void {
    // A second click is ignored, because a slow double click on the previous page's button lands on this one.
    if (clickCount >= 2) return;
    if (!isLast) navigate(to.take(part.id, page + 1));
    else if (allBlanks.length > 0) setConfirming(true);
    else queue.finish();
  }

  function finishWithBlanks(): void {
    setConfirming(false);
    queue.finish();
  }

  const finishLabel = isFinishing ? text.finishing : text.finish;
  return (
    <QuestionPage
      name={part.name}
      page={page}
      pageCount={pageCount}
      questions={questions}
      choices={choices}
      answers={state.answers}
      disabled={!isAnswering(state)}
      onChoose={(question, choice) => queue.choose(question, choice)}
      banner={<Countdown sitting={sitting} />}
    >
      <div className={styles.bar}>
        <SheetStatus state={state} blanks={blanks} blanksId={reasonId} />
        <ButtonRow>
          <Button
            tone="red"
            onClick={() => navigate(page > 1 ? to.take(part.id, page - 1) : to.guide(part.id))}
          >
            {text.back}
          </Button>
          <Button
            tone="blue"
            disabled={blanks.length > 0 && !mayBeSkipped(questions)}
            busy={isLast && isFinishing}
            aria-describedby={reasonId}
            onClick={goForward}
          >
            {isLast ? finishLabel : text.next}
          </Button>
        </ButtonRow>
      </div>
      {/* Finishing with skipped questions needs a confirmation, so that none is left blank by oversight. */}
      {isConfirming && (
        <ConfirmDialog
          title={text.unanswered(allBlanks.length)}
          dismissLabel={blanksText.back}
          confirmLabel={blanksText.finish}
          onConfirm={finishWithBlanks}
          onDismiss={() => setConfirming(false)}
        >
          <p>{blanksText.body(allBlanks.map(({ number }) => text.question(number)))}</p>
        </ConfirmDialog>
      )}
      {state.conflicts.length > 0 && (
        <ConflictDialog
          conflicts={state.conflicts}
          choicesOf={(question) => choicesOf(sitting, question)}
          onSettle={(keep) => queue.settleConflicts(keep)}
        />
      )}
    </QuestionPage>
  );
}
