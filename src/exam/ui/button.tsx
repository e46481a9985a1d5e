import type { ComponentProps, ReactNode } from 'react';
import styles from './button.module.css';
import { absorbSecondTap } from './second-tap.ts';

interface Props extends Omit<ComponentProps<'button'>, 'className' | 'children'> {
  tone?: 'accent' | 'plain' | 'blue' | 'red';
  /** A busy button looks disabled and ignores clicks, but keeps the focus. */
  busy?: boolean;
  children: string;
}

export function Button({
  tone = 'accent',
  busy = false,
  type = 'button',
  onClick,
  ...rest
}: Props): ReactNode {
  return (
    <button
      {...rest}
      type={type}
      className={styles.button}
      data-tone={tone}
      aria-disabled={busy || undefined}
      onClickCapture={absorbSecondTap}
      onClick={busy ? undefined : onClick}
    />
  );
}

/** A row of buttons, with back first and forward last. They stack when they do not fit. */
export function ButtonRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
