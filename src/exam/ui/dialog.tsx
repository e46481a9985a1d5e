import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { Button, ButtonRow, moveTapCoverInto } from './button.tsx';
import styles from './dialog.module.css';

interface Props {
  title: string;
  /** Called on Escape. Without this handler, the dialog stays until one of its buttons is pressed. */
  onDismiss?: () => void;
  children: ReactNode;
}

/** A dialog that is modal while it is rendered. The browser traps the focus, and restores it afterwards. */
export function Dialog({ title, onDismiss, children }: Props): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return;
    dialog.showModal();
    moveTapCoverInto(dialog);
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
      {/* The focus starts on the title, so that a key meant for the page behind presses no button. */}
      <h2 id={titleId} tabIndex={-1}>
        {title}
      </h2>
      {children}
    </dialog>
  );
}

interface ConfirmProps extends Required<Props> {
  dismissLabel: string;
  confirmLabel: string;
  busy?: boolean;
  onConfirm: () => void;
}

export function ConfirmDialog(props: ConfirmProps): ReactNode {
  const { title, dismissLabel, confirmLabel, busy, onDismiss, onConfirm, children } = props;
  return (
    <Dialog title={title} onDismiss={onDismiss}>
      {children}
      <ButtonRow>
        <Button tone="plain" onClick={onDismiss}>
          {dismissLabel}
        </Button>
        <Button busy={busy} onClick={onConfirm}>
          {confirmLabel}
        </Button>
      </ButtonRow>
    </Dialog>
  );
}
