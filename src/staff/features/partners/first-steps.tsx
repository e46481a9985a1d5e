import { Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { LinkButton } from '../../ui/buttons.tsx';
import classes from './first-steps.module.css';
import { partners } from './messages.ts';
import { partnerPaths } from './paths.ts';

/** What the admin of a fresh system sees in place of the partner list. */
export function FirstSteps(): ReactNode {
  const { title, lead, steps, start } = partners.firstSteps;

  return (
    <div>
      <Title order={2}>{title}</Title>
      <Text mt="xs">{lead}</Text>
      <ol className={classes.steps}>
        {steps.map((step) => (
          <li key={step.title}>
            <strong>{step.title}</strong>
            {step.text}
          </li>
        ))}
      </ol>
      <LinkButton variant="filled" to={partnerPaths.add}>
        {start}
      </LinkButton>
    </div>
  );
}
