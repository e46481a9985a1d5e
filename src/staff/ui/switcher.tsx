import type { ReactNode } from 'react';
import classes from './switcher.module.css';

interface Props {
  label: string;
  options: { label: string; isOn: boolean; onClick: () => void }[];
}

/** Joined buttons that switch between ways of showing the same rows. */
export function Switcher({ label, options }: Props): ReactNode {
  return (
    <fieldset aria-label={label} className={classes.switcher}>
      {options.map((option) => (
        <button key={option.label} type="button" aria-pressed={option.isOn} onClick={option.onClick}>
          {option.label}
        </button>
      ))}
    </fieldset>
  );
}
