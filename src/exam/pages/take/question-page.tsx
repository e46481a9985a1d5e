import type { ReactNode } from 'react';
import { useMessages } from '../../messages/messages.ts';
import type { Answers } from '../../saving/save-queue.ts';
import { Page } from '../../ui/page.tsx';
import { AnyQuestion } from './any-question.tsx';
import type { Question } from './paging.ts';
import styles from './question-sheet.module.css';

interface Props {
  name: string;
  page: number;
  pageCount: number;
  questions: Question[];
  choices: string[];
  answers: Answers;
  disabled?: boolean;
  onChoose: (question: number, choice: number) => void;
  /** Content above the questions. The children go below them. */
  banner: ReactNode;
  children: ReactNode;
}

/** Lays out one page of questions, for both a sitting and the pack preview. */
export function QuestionPage(props: Props): ReactNode {
  const { name, page, pageCount, questions, choices, answers, disabled = false, onChoose } = props;
  const text = useMessages().take;
  return (
    <Page
      heading={name}
      title={text.title(name, page, pageCount)}
      lead={questions[0] && text.leads[questions[0].format]}
      aside={<PageIndicator page={page} pageCount={pageCount} />}
      width="wide"
    >
      {props.banner}
      <div className={styles.questions}>
        {questions.map((question) => (
          <AnyQuestion
            key={question.number}
            question={question}
            choices={choices}
            answer={answers[question.number]}
            disabled={disabled}
            onChoose={(choice) => onChoose(question.number, choice)}
          />
        ))}
      </div>
      {props.children}
    </Page>
  );
}

function PageIndicator({ page, pageCount }: { page: number; pageCount: number }): ReactNode {
  const text = useMessages().take;
  return (
    <p className={styles.indicator}>
      <progress value={page} max={pageCount} aria-hidden="true" />
      <strong>{`${page}/${pageCount}`}</strong>
      <span>{text.page}</span>
    </p>
  );
}
