import { type ReactNode, useId, useState } from 'react';
import { failureOf, needsSignIn } from '../api/failure.ts';
import { useMessages } from '../messages/messages.ts';
import { Button } from '../ui/button.tsx';
import { Choice, ChoiceGroup, LongTextField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { FailureNotice, Notice } from '../ui/notice.tsx';
import { Card } from '../ui/page.tsx';
import { loadSession, type Session } from '../visit/session.ts';
import { useAction } from '../visit/use-action.ts';
import { useVisit } from '../visit/visit.ts';
import { FailureRedirect } from './errors/failure-redirect.tsx';

type Question = NonNullable<Session['questionnaire']>['questions'][number];

/** The contract's limit on an answer's length, repeated here to keep zod out of the bundle. */
const maxAnswerLength = 1000;

interface Props {
  questions: Question[];
  isAnswered: boolean;
  /** Every part has ended. */
  isOpen: boolean;
  loginId: string;
  onChange: (survey: Session['questionnaire']) => void;
}

export function Survey(props: Props): ReactNode {
  const text = useMessages().survey;
  const [wasAnswered] = useState(props.isAnswered);

  if (!props.isAnswered)
    return <Card>{props.isOpen ? <AnswerForm {...props} /> : <p>{text.notYet}</p>}</Card>;
  // The thanks take the focus when they replace the form, which held it.
  return (
    <div tabIndex={-1} ref={wasAnswered ? undefined : focus}>
      <Notice tone="success">{text.sent}</Notice>
    </div>
  );
}

function focus(element: HTMLElement | null): void {
  element?.focus();
}

function AnswerForm({ questions, loginId, onChange }: Props): ReactNode {
  const { survey: text, field } = useMessages();
  const { call, surveyDraft } = useVisit();
  const { run, busy, failure } = useAction();
  const formId = useId();
  const [draft, setDraft] = useState(() => surveyDraft.read(loginId));
  const [showsErrors, setShowsErrors] = useState(false);

  /** The drafted answer, or a blank if it is a choice that the question no longer has. */
  function answerTo(question: Question): string {
    const answer = draft.get(question.id) ?? '';
    return question.kind === 'choice' && !question.choices.includes(answer) ? '' : answer;
  }

  function errorOf(question: Question): string | null {
    const answer = answerTo(question).trim();
    if (question.isRequired && answer === '') return field.missing(text.answer);
    return answer.length > maxAnswerLength ? field.tooLong(text.answer, maxAnswerLength) : null;
  }

  function change(id: string, answer: string): void {
    const changed = new Map(draft).set(id, answer);
    if (answer === '') changed.delete(id);
    surveyDraft.write(loginId, changed);
    setDraft(changed);
  }

  async function send(): Promise<void> {
    const answers = questions.map((question) => ({ id: question.id, answer: answerTo(question) }));
    try {
      await call('saveQuestionnaire', { body: { answers } });
    } catch (error) {
      if (failureOf(error).code === 'questionnaire_mismatch')
        onChange((await loadSession(call)).questionnaire);
      throw error;
    }
    surveyDraft.forget();
    onChange({ questions, isOpen: true, isAnswered: true });
  }

  function submit(): void {
    setShowsErrors(true);
    const firstWrong = questions.findIndex(errorOf);
    if (firstWrong === -1) void run(send);
    else document.getElementsByName(`${formId}-${firstWrong}`)[0]?.focus();
  }

  if (failure && needsSignIn(failure)) return <FailureRedirect failure={failure} />;
  return (
    <Form onSubmit={submit}>
      <p>{text.lead}</p>
      {questions.map((question, index) => (
        <SurveyField
          key={question.id}
          question={question}
          name={`${formId}-${index}`}
          answer={answerTo(question)}
          error={showsErrors ? errorOf(question) : null}
          onChange={(answer) => change(question.id, answer)}
        />
      ))}
      <FailureNotice failure={failure} />
      <Button type="submit" busy={busy}>
        {text.send}
      </Button>
    </Form>
  );
}

interface FieldProps {
  question: Question;
  name: string;
  answer: string;
  error: string | null;
  onChange: (answer: string) => void;
}

function SurveyField({ question, name, answer, error, onChange }: FieldProps): ReactNode {
  const text = useMessages().survey;
  const field = { label: question.text, required: question.isRequired, error };

  if (question.kind === 'text') {
    return (
      <LongTextField
        {...field}
        hint={text.textHint(maxAnswerLength)}
        name={name}
        value={answer}
        onChange={({ target }) => onChange(target.value)}
      />
    );
  }

  // An optional question gets a "no answer" choice, because a radio button cannot be cleared.
  const choices = question.isRequired ? question.choices : [...question.choices, ''];
  return (
    <ChoiceGroup {...field} isStacked>
      {choices.map((choice) => (
        <Choice
          key={choice}
          type="radio"
          name={name}
          label={choice || text.skip}
          checked={answer === choice}
          onChange={() => onChange(choice)}
        />
      ))}
    </ChoiceGroup>
  );
}
