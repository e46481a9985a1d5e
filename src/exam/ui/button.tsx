import type { ComponentProps, ReactNode } from 'react';
import styles from './button.module.css';

// A button often puts something new under the finger, such as the next page's button or a dialog. An
// invisible cover catches the second tap of a double tap, because touch screens do not count clicks as a
// mouse does.

const cover = Object.assign(document.createElement('div'), { className: styles.cover });
cover.addEventListener('animationend', () => cover.remove());
// A tap on the cover must not move the focus from where the new page put it.
cover.addEventListener('mousedown', (event) => event.preventDefault());

/** Covers the spot of a tap or click for half a second. */
export function blockDoubleTap({
  clientX,
  clientY,
  detail,
}: Pick<MouseEvent, 'clientX' | 'clientY' | 'detail'>): void {
  const isByKeyboard = detail === 0;
  if (isByKeyboard) return;
  cover.style.translate = `${clientX}px ${clientY}px`;
  document.body.append(cover);
}

/** Moves the cover into a modal dialog, which would otherwise lie on top of it. */
export function moveTapCoverInto(dialog: HTMLDialogElement): void {
  if (cover.isConnected) dialog.append(cover);
}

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
      onClickCapture={blockDoubleTap}
      onClick={busy ? undefined : onClick}
    />
  );
}

/** A row of buttons, with back first and forward last. They stack when they do not fit. */
export function ButtonRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
