import type { ReactNode } from 'react';
import classes from './steps.module.css';

/** Numbered steps side by side, which show a newcomer what lies ahead. */
export function Steps({ steps }: { steps: { title: string; text: string }[] }): ReactNode {
  return (
    <ol className={classes.steps}>
      {steps.map(({ title, text }) => (
        <li key={title}>
          <strong>{title}</strong>
          {text}
        </li>
      ))}
    </ol>
  );
}
