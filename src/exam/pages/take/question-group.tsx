import type { ReactNode } from 'react';
import { languageOf } from '../../messages/language-of.ts';
import { useMessages } from '../../messages/messages.ts';
import type { Question } from './paging.ts';
import styles from './question.module.css';

export function questionId({ number }: Question): string {
  return `question-${number}`;
}

export function focusQuestion(question: Question): void {
  const group = document.getElementById(questionId(question));
  group?.scrollIntoView();
  group?.querySelector('input')?.focus({ preventScroll: true });
}

export interface QuestionProps {
  question: Question;
  choices: string[];
  answer: number | undefined;
  disabled: boolean;
  onChoose: (choice: number) => void;
}

interface Props extends QuestionProps {
  /** `row` sets a scale's steps side by side where they fit. `wideRow` needs more room for that, for longer labels. */
  layout: 'row' | 'wideRow' | 'list';
  /** The question's words, from which a screen reader is told its language. */
  wording: string;
  /** The question's body, shown above its choices. */
  children: ReactNode;
}

/** A question of any format: one fieldset with a native radio for each choice. */
export function QuestionGroup(props: Props): ReactNode {
  const { question, choices, answer, disabled, onChoose, layout, wording, children } = props;
  const text = useMessages().take;
  const id = questionId(question);
  return (
    <fieldset id={id} className={styles.question} disabled={disabled} aria-describedby={`${id}-body`}>
      <legend className={styles.number}>{text.question(question.number)}</legend>
      <div id={`${id}-body`} className={styles.body} lang={languageOf(wording)}>
        {children}
      </div>
      <div className={styles.choices} data-layout={layout}>
        {choices.map((label, index) => (
          <label key={label} className={styles.choice}>
            <input
              type="radio"
              name={id}
              value={index + 1}
              checked={answer === index + 1}
              onChange={() => onChoose(index + 1)}
            />
            <span lang={languageOf(label)}>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
