import type { ReactNode } from 'react';
import { useMessages } from '../../messages/messages.ts';
import { Choice, ChoiceGroup, LongTextField } from '../../ui/fields.tsx';
import type { Session } from '../../visit/session.ts';

export type Question = NonNullable<Session['questionnaire']>['questions'][number];

/** The contract's limit on an answer's length, repeated here to keep zod out of the bundle. */
export const maxAnswerLength = 1000;

interface Props {
  question: Question;
  name: string;
  answer: string;
  error: string | null;
  onChange: (answer: string) => void;
}

export function SurveyField({ question, name, answer, error, onChange }: Props): ReactNode {
  const text = useMessages().questionnaire;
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
