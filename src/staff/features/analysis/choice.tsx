import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './analysis.module.css';

interface Props {
  label: string;
  data: { value: string; label: string }[];
  value: string;
  onChange: (value: string) => void;
}

/** A dropdown that chooses what is analysed. It looks like a list's filter, with its label beside it. */
export function Choice({ onChange, ...select }: Props): ReactNode {
  return (
    <NativeSelect
      {...select}
      className={classes.choice}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}
