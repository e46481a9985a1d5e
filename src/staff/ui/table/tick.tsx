import { Checkbox, type CheckboxProps } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './table.module.css';

/** The checkbox of a `tick` column. The whole cell is its target. */
export function Tick(props: CheckboxProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: Checkbox is the control
    <label className={classes.tick}>
      <Checkbox size="sm" {...props} />
    </label>
  );
}
