import { type ReactNode, useState } from 'react';
import { useMessages } from '../messages/messages.ts';
import { Button } from '../ui/button.tsx';
import { useVisit } from '../visit/visit.ts';
import { SignOutDialog } from './sign-out-dialog.tsx';

/** A back button that signs out, so that the next person at a shared device finds no live sign-in. */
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
