import { type ReactNode, type SyntheticEvent, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import classes from './shell.module.css';

/** Escape must not close a dialog under the cover. Call before any dialog listens. */
export function shieldCoveredDialogs(): void {
  const shield = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && 'covered' in document.body.dataset) event.stopImmediatePropagation();
  };
  window.addEventListener('keydown', shield, { capture: true });
}

/** A dialog under the cover cancels any scrolling outside itself that it hears of. */
const keepScrolling = (event: SyntheticEvent): void => event.stopPropagation();

/** Hides all else, dialogs and the tab's title too, and gives it back as it was. */
export function Cover({ children }: { children: ReactNode }): ReactNode {
  const [covered] = useState({ title: document.title, focused: document.activeElement });
  const cover = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    document.body.dataset.covered = '';
    cover.current?.focus();
    return () => {
      delete document.body.dataset.covered;
      document.title = covered.title;
      if (covered.focused instanceof HTMLElement) covered.focused.focus({ preventScroll: true });
    };
  }, [covered]);

  return createPortal(
    <div
      ref={cover}
      tabIndex={-1}
      className={classes.cover}
      onWheel={keepScrolling}
      onTouchMove={keepScrolling}
    >
      {children}
    </div>,
    document.body,
  );
}
