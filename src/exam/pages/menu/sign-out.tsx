import { type ReactNode, useState } from 'react';
import { useMessages } from '../../messages/messages.ts';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { FailureNotice } from '../../ui/notice.tsx';
import type { Session } from '../../visit/session.ts';
import { useAction } from '../../visit/use-action.ts';
import { useSignOut } from '../../visit/use-sign-out.ts';
import { useVisit } from '../../visit/visit.ts';
import { SignOutDialog } from '../sign-out-dialog.tsx';

export function SignOut({ session }: { session: Session }): ReactNode {
  const text = useMessages().menu;
  const { sittings, questionnaireDraft } = useVisit();
  const signOut = useSignOut();
  const { run, busy, failure } = useAction();
  const [atRisk, setAtRisk] = useState(0);

  function signOutOrWarn(): void {
    // Only unscored parts count, because a scored part can take no more answers anyway.
    const unscored = session.parts.filter(({ isScored }) => !isScored);
    const inParts = unscored.reduce((sum, { id }) => sum + sittings.keptCount(id), 0);
    const unsentCount = inParts + questionnaireDraft.read(session.loginId).size;
    if (unsentCount > 0) setAtRisk(unsentCount);
    else void run(signOut);
  }

  return (
    <>
      <FailureNotice failure={failure} />
      <ButtonRow>
        <Button tone="plain" busy={busy} onClick={signOutOrWarn}>
          {text.signOut}
        </Button>
      </ButtonRow>
      {atRisk > 0 && (
        <SignOutDialog
          title={text.unsentTitle}
          consequence={text.unsentBody(atRisk)}
          confirmLabel={text.signOutAnyway}
          onDismiss={() => setAtRisk(0)}
        />
      )}
    </>
  );
}
