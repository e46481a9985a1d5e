import { type ReactNode, useState } from 'react';
import { useMessages } from '../messages/messages.ts';
import { Button } from '../ui/button.tsx';
import { useVisit } from '../visit/visit.ts';
import { SignOutDialog } from './sign-out-dialog.tsx';

/** It signs out, or the next person at a shared device would find the form and a live sign-in behind it. */
export function BackToSignIn(): ReactNode {
  const { back, leave, menu } = useMessages();
  const unsentCount = useVisit().sittings.keptCount();
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button tone="plain" onClick={() => setAsking(true)}>
        {back}
      </Button>
      {isAsking && (
        <SignOutDialog
          title={leave.title}
          consequence={unsentCount > 0 ? menu.unsentBody(unsentCount) : leave.body}
          confirmLabel={leave.confirm}
          onDismiss={() => setAsking(false)}
        />
      )}
    </>
  );
}
