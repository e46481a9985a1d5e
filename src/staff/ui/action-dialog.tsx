import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Call, Request } from '../../contract/call.ts';
import { useAction } from './api/use-call.ts';
import { ConfirmDialog } from './dialog.tsx';
import { Notice } from './notice.tsx';
import { useAnnounce } from './shell/banner.tsx';

interface Props<C extends Call> {
  call: C;
  request: Request<C>;
  title?: string;
  confirmLabel: string;
  isDestructive?: boolean;
  /** The text of the banner that is shown on success. */
  done: string;
  /** Where to go on success, for an action that removes the page's subject. */
  goTo?: string;
  onClose: () => void;
  /** Names the action's target and its consequences. */
  children: ReactNode;
}

/** A confirmation dialog that makes one call when confirmed, and shows the server's refusal. */
export function ActionDialog<C extends Call>({
  call,
  request,
  done,
  goTo,
  onClose,
  children,
  ...dialog
}: Props<C>): ReactNode {
  const announce = useAnnounce();
  const action = useAction(call);

  function onSuccess(): void {
    announce(done, goTo);
    onClose();
  }

  return (
    <ConfirmDialog
      {...dialog}
      isBusy={action.isPending}
      onConfirm={() => action.mutate(request, { onSuccess })}
      onClose={onClose}
    >
      <Stack>
        {children}
        {action.error && <Notice tone="error">{action.error.message}</Notice>}
      </Stack>
    </ConfirmDialog>
  );
}
