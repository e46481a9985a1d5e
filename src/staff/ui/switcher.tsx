import type { ReactNode } from 'react';
import classes from './switcher.module.css';

interface Props {
  label: string;
  /** Takes the focus as it appears, for a switch that is drawn anew with the view that it chose. */
  takesFocus?: boolean;
  options: { label: string; isOn: boolean; onClick: () => void }[];
}

const focus = (button: HTMLElement | null): void => button?.focus({ preventScroll: true });

/** Joined buttons that switch between ways of showing the same rows. */
export function Switcher({ label, takesFocus, options }: Props): ReactNode {
  return (
    <fieldset aria-label={label} className={classes.switcher}>
      {options.map((option) => (
        <button
          key={option.label}
          ref={takesFocus && option.isOn ? focus : undefined}
          type="button"
          aria-pressed={option.isOn}
          onClick={option.onClick}
        >
          {option.label}
        </button>
      ))}
    </fieldset>
  );
}
