import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { SurveyAnswer } from '../../../domain/tests/questionnaire.ts';
import { Panel } from '../../ui/panel.tsx';
import { examinees } from './messages.ts';

export function QuestionnairePanel({ answers }: { answers: SurveyAnswer[] }): ReactNode {
  return (
    <Panel title={examinees.questionnaire}>
      {answers.length === 0 ? (
        <Text>{examinees.questionnaireSkipped}</Text>
      ) : (
        <Stack component="dl" m={0} style={{ overflowWrap: 'anywhere' }}>
          {answers.map(({ id, question, answer }) => (
            <div key={id}>
              <Text component="dt" fw={700}>
                {question}
              </Text>
              <Text component="dd" style={{ whiteSpace: 'pre-line' }}>
                {answer}
              </Text>
            </div>
          ))}
        </Stack>
      )}
    </Panel>
  );
}
