import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import styles from './dialog.module.css';
import { carryCoverInto } from './second-tap.ts';

interface Props {
  title: string;
  /** Without it, the dialog stays until one of its buttons is pressed. */
  onDismiss?: () => void;
  children: ReactNode;
}

/** Modal for as long as it is rendered. The browser holds the focus inside, and gives it back after. */
export function Dialog({ title, onDismiss, children }: Props): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return;
    dialog.showModal();
    carryCoverInto(dialog);
    return () => dialog.close();
  }, []);

  function handleClose(): void {
    const dialog = ref.current;
    if (!dialog || dialog.open) return;
    if (onDismiss) onDismiss();
    else dialog.showModal();
  }

  return (
    <dialog ref={ref} className={styles.dialog} aria-labelledby={titleId} onClose={handleClose}>
      {/* The focus starts here, so that a key meant for the page behind presses no button. */}
      <h2 id={titleId} tabIndex={-1}>
        {title}
      </h2>
      {children}
    </dialog>
  );
}
