import { type MouseEvent, type ReactNode, useEffect, useId, useState } from 'react';
import { useMessages } from '../../messages/messages.ts';
import type { Sitting } from '../../saving/open-sittings.ts';
import { isAnswering, type QueueState } from '../../saving/save-queue.ts';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { navigate } from '../../visit/navigation.ts';
import { useVisit } from '../../visit/visit.ts';
import { AnyQuestion } from './any-question.tsx';
import { BlanksDialog } from './blanks-dialog.tsx';
import { ConflictDialog } from './conflict-dialog.tsx';
import { Countdown } from './countdown.tsx';
import { PageIndicator } from './page-indicator.tsx';
import { choicesOf, mayBeSkipped, type Question, resumeQuestion, unanswered } from './paging.ts';
import { focusQuestion } from './question-group.tsx';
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
  const text = useMessages().take;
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
    <Page
      heading={part.name}
      title={text.title(part.name, page, pageCount)}
      lead={questions[0] && text.leads[questions[0].format]}
      aside={<PageIndicator page={page} pageCount={pageCount} />}
      width="wide"
    >
      <Countdown sitting={sitting} />
      <div className={styles.questions}>
        {questions.map((question) => (
          <AnyQuestion
            key={question.number}
            question={question}
            choices={choices}
            answer={state.answers[question.number]}
            disabled={!isAnswering(state)}
            onChoose={(choice) => queue.choose(question.number, choice)}
          />
        ))}
      </div>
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
      {isConfirming && (
        <BlanksDialog blanks={allBlanks} onFinish={finishWithBlanks} onDismiss={() => setConfirming(false)} />
      )}
      {state.conflicts.length > 0 && (
        <ConflictDialog
          conflicts={state.conflicts}
          choicesOf={(question) => choicesOf(sitting, question)}
          onSettle={(keep) => queue.settleConflicts(keep)}
        />
      )}
    </Page>
  );
}
