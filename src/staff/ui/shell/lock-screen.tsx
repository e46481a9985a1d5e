import { type ReactNode, type SyntheticEvent, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import classes from './shell.module.css';

/** Keeps Escape from closing a dialog behind the lock screen. Call it before any dialog listens for keys. */
export function ignoreEscapeWhileLocked(): void {
  const ignore = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && 'locked' in document.body.dataset) event.stopImmediatePropagation();
  };
  window.addEventListener('keydown', ignore, { capture: true });
}

/** Stops scroll events at the lock screen, because a dialog behind it would cancel them. */
const keepScrolling = (event: SyntheticEvent): void => event.stopPropagation();

/** Hides the rest of the page, including dialogs and the tab's title, and restores it all when unmounted. */
export function LockScreen({ children }: { children: ReactNode }): ReactNode {
  const [before] = useState({ title: document.title, focused: document.activeElement });
  const element = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    document.body.dataset.locked = '';
    element.current?.focus();
    return () => {
      delete document.body.dataset.locked;
      document.title = before.title;
      if (before.focused instanceof HTMLElement) before.focused.focus({ preventScroll: true });
    };
  }, [before]);

  return createPortal(
    <div
      ref={element}
      tabIndex={-1}
      className={classes.lockScreen}
      onWheel={keepScrolling}
      onTouchMove={keepScrolling}
    >
      {children}
    </div>,
    document.body,
  );
}
