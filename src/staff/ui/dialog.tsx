import { Button, Group, Modal, Stack } from '@mantine/core';
import {
  createContext,
  type ReactNode,
  use,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useState,
} from 'react';
import { common } from './messages/common.ts';
import classes from './ui.module.css';

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** Returns true if it handles the dialog's dismissal itself. It may call `close` later. */
type Interceptor = (close: () => void) => boolean;

const Interceptors = createContext<Set<Interceptor> | null>(null);

export const useIsInDialog = (): boolean => use(Interceptors) !== null;

/** Lets a dialog's contents step in when it is dismissed by Esc or its close button. */
export function useDismissal(intercept: Interceptor): void {
  const interceptors = use(Interceptors);
  const onDismiss = useEffectEvent(intercept);
  // It is registered before the contents are painted, so that an early Esc cannot slip past it.
  useLayoutEffect(() => {
    const interceptor: Interceptor = (close) => onDismiss(close);
    interceptors?.add(interceptor);
    return () => void interceptors?.delete(interceptor);
  }, [interceptors]);
}

/** Gives the focus back to a dialog's opener, which Mantine does only for a dialog that stays mounted. */
export function useFocusReturn(): void {
  const [opener] = useState(document.activeElement);
  useEffect(() => () => (opener instanceof HTMLElement ? opener.focus() : undefined), [opener]);
}

/** A dialog that is open for as long as it is rendered, so its contents start afresh each time. */
export function Dialog({ title, isWide, onClose, children }: DialogProps & { isWide?: boolean }): ReactNode {
  useFocusReturn();

  // Every open dialog hears Esc, so this one stops the dialog beneath it from closing too.
  useDismissal(() => true);
  const [interceptors] = useState(() => new Set<Interceptor>());
  function dismiss(): void {
    const newestFirst = [...interceptors].reverse();
    if (!newestFirst.some((intercept) => intercept(onClose))) onClose();
  }

  return (
    <Modal.Root
      opened
      centered
      padding="lg"
      size={isWide ? '62rem' : '32rem'}
      closeOnClickOutside={false}
      onClose={dismiss}
    >
      <Modal.Overlay />
      <Modal.Content>
        <Modal.Header role="presentation">
          <Modal.Title fz="lg" fw={700} lh={1.5}>
            {title}
          </Modal.Title>
          <Modal.CloseButton size="xl" aria-label={common.close} />
        </Modal.Header>
        <Modal.Body>
          <Interceptors value={interceptors}>{children}</Interceptors>
        </Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}

interface ConfirmProps extends Omit<DialogProps, 'title'> {
  title?: string;
  confirmLabel: string;
  cancelLabel?: string;
  /** Makes the button red, for a deletion. Name the target and the consequences in the children. */
  isDestructive?: boolean;
  isBusy?: boolean;
  onConfirm: () => void;
}

export function ConfirmDialog(props: ConfirmProps): ReactNode {
  const { title = common.confirmTitle, confirmLabel, isDestructive, isBusy, onConfirm, onClose } = props;
  return (
    <Dialog title={title} onClose={onClose}>
      {props.children}
      <Group justify="flex-end" mt="xl">
        <Button variant="default" onClick={onClose}>
          {props.cancelLabel ?? common.cancel}
        </Button>
        <Button color={isDestructive ? 'red' : undefined} loading={isBusy} onClick={onConfirm}>
          {confirmLabel}
        </Button>
      </Group>
    </Dialog>
  );
}

const takeFocus = (element: HTMLElement | null): void => element?.focus();

/** A dialog's result, with a button to close it. It takes the focus, because it may replace the form that had it. */
export function DialogOutcome({ onClose, children }: Omit<DialogProps, 'title'>): ReactNode {
  return (
    <Stack ref={takeFocus} tabIndex={-1} className={classes.result}>
      {children}
      <Group justify="flex-end" mt="md">
        <Button onClick={onClose}>{common.done}</Button>
      </Group>
    </Stack>
  );
}
