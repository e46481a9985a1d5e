import { Button, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { questionKinds, surveyLimits } from '../../../domain/tests/survey.ts';
import { ReasonedButton } from '../../ui/buttons.tsx';
import { CheckboxField, LongTextField, SelectField, TextField } from '../../ui/form/fields.tsx';
import type { CallForm } from '../../ui/form/use-call-form.ts';
import { testForm } from './messages.ts';
import type { TestValues } from './test-values.ts';
import { blankQuestion, type QuestionValues } from './test-values.ts';
import classes from './tests.module.css';

const texts = testForm.survey;
const kinds = questionKinds.map((kind) => ({ value: kind, label: texts.kinds[kind] }));

interface QuestionProps {
  form: CallForm<TestValues>;
  question: QuestionValues;
  index: number;
}

function Question({ form, question, index }: QuestionProps): ReactNode {
  const { value: questions, onChange } = form.field('questionnaire');
  const path = `questionnaire.${index}` as const;
  const choices = form.field(`${path}.choices`);
  // One box holds all the choices, so it also shows what is wrong with any one of them.
  const choiceIssue = Object.entries(form.issues).find(([name]) => name.startsWith(`${choices.name}.`))?.[1];
  const others = questions.toSpliced(index, 1);

  return (
    <fieldset className={classes.question}>
      <legend>{texts.question(index + 1)}</legend>
      <Stack>
        <TextField width="full" label={texts.text} {...form.field(`${path}.text`)} />
        <SelectField width="medium" label={texts.kind} data={kinds} {...form.field(`${path}.kind`)} />
        {question.kind === 'choice' && (
          <LongTextField
            rows={4}
            label={texts.choices}
            hint={texts.choicesHint}
            {...choices}
            error={choices.error ?? choiceIssue}
          />
        )}
        <CheckboxField
          {...form.field(`${path}.isRequired`)}
          label={texts.isRequired}
          value={question.isRequired}
          onChange={(isRequired) => onChange(questions.with(index, { ...question, isRequired }))}
        />
        <Group gap="sm">
          {index > 0 && (
            <Button
              variant="default"
              size="sm"
              onClick={() => onChange(others.toSpliced(index - 1, 0, question))}
            >
              {texts.moveUp}
            </Button>
          )}
          <Button variant="default" size="sm" onClick={() => onChange(others)}>
            {texts.remove}
          </Button>
        </Group>
      </Stack>
    </fieldset>
  );
}

export function SurveyEditor({ form }: { form: CallForm<TestValues> }): ReactNode {
  const { value: questions, onChange } = form.field('questionnaire');
  const isFull = questions.length >= surveyLimits.questions;

  return (
    <>
      {questions.map((question, index) => (
        <Question key={question.id} form={form} question={question} index={index} />
      ))}
      <Group>
        <ReasonedButton
          variant="default"
          reason={isFull ? texts.full(questions.length) : undefined}
          onClick={() => onChange([...questions, blankQuestion()])}
        >
          {texts.add}
        </ReasonedButton>
      </Group>
    </>
  );
}
