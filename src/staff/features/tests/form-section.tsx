import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './tests.module.css';

export function FormSection({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className={classes.section}>
      <legend>{title}</legend>
      <Stack>{children}</Stack>
    </fieldset>
  );
}
