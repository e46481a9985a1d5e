import { Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { InterviewSheet } from '../../../contract/interview-ratings.ts';
import { Panel } from '../../ui/panel.tsx';
import { Tag } from '../../ui/tag.tsx';
import { interviews } from './messages.ts';
import classes from './sheet.module.css';

const texts = interviews.sheet;

export function GuidePanel({ guide: { rules, sections } }: Pick<InterviewSheet, 'guide'>): ReactNode {
  return (
    <Panel title={texts.guide}>
      {sections.length === 0 && <Text c="dimmed">{texts.noGuide}</Text>}
      {rules.length > 0 && (
        <ul aria-label={texts.rules} className={classes.rules}>
          {rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
      )}
      {sections.map(({ instrumentName, title, topics }) => (
        <div key={instrumentName + title} className={classes.section}>
          <Title order={3}>
            {title} <small>{instrumentName}</small>
          </Title>
          {topics.map(({ name, standing, interpretation, questions }) => (
            <div key={name} className={classes.topic}>
              <h4>
                {name} <Tag>{standing}</Tag>
              </h4>
              <p>{interpretation}</p>
              <ol>
                {questions.map((question) => (
                  <li key={question}>{question}</li>
                ))}
              </ol>
            </div>
          ))}
        </div>
      ))}
    </Panel>
  );
}
