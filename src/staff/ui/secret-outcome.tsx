import type { ReactNode } from 'react';
import { Copyable } from './copyable.tsx';
import { DialogOutcome } from './dialog.tsx';
import { ShownOnceGuard } from './form/leave-guard.tsx';
import { Notice } from './notice.tsx';

interface Props {
  warning: string;
  label: string;
  secret: string;
  onClose: () => void;
}

/** Ends a dialog with the secret that it made, which the server will not show again. */
export function SecretOutcome({ warning, label, secret, onClose }: Props): ReactNode {
  return (
    <DialogOutcome onClose={onClose}>
      <Notice tone="warning">{warning}</Notice>
      <Copyable label={label} value={secret} />
      <ShownOnceGuard />
    </DialogOutcome>
  );
}
