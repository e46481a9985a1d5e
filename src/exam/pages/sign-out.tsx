import { type ReactNode, useState } from 'react';
import { failureOf, needsSignIn } from '../api/failure.ts';
import { forgetStoredOwner } from '../api/owner.ts';
import { forgetLanguage, useMessages } from '../messages/messages.ts';
import { removeWaitingPage } from '../offline/registration.ts';
import { Button, ButtonRow } from '../ui/button.tsx';
import { ConfirmDialog } from '../ui/dialog.tsx';
import { FailureNotice } from '../ui/notice.tsx';
import { navigate } from '../visit/navigation.ts';
import type { Session } from '../visit/session.ts';
import { useAction } from '../visit/use-action.ts';
import { useVisit } from '../visit/visit.ts';

/**
 * Returns a function that signs out and clears the person's data from the tab. It ends only this tab's
 * sign-in, never a later one on the same browser, and throws if the server was not reached.
 */
function useSignOut(): () => Promise<void> {
  const { testKey, call, sittings, surveyDraft, profileDraft, lastLink, to } = useVisit();

  return async () => {
    try {
      await call('examSignOut');
    } catch (error) {
      if (!needsSignIn(failureOf(error))) throw error;
    }
    sittings.forget();
    surveyDraft.forget();
    lastLink.clear();
    profileDraft.clear();
    forgetStoredOwner(testKey);
    forgetLanguage();
    void removeWaitingPage();
    navigate(to.signIn, { replace: true });
  };
}

interface Props {
  title: string;
  /** What signing out would lose. */
  consequence: string;
  confirmLabel: string;
  onDismiss: () => void;
}

function SignOutDialog({ title, consequence, confirmLabel, onDismiss }: Props): ReactNode {
  const messages = useMessages();
  const signOut = useSignOut();
  const { run, busy, failure } = useAction();
  return (
    <ConfirmDialog
      title={title}
      dismissLabel={messages.cancel}
      confirmLabel={confirmLabel}
      busy={busy}
      onConfirm={() => run(signOut)}
      onDismiss={onDismiss}
    >
      <p>{consequence}</p>
      <FailureNotice failure={failure} />
    </ConfirmDialog>
  );
}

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

/** The menu's sign-out button. It asks first only if unsent answers would be lost. */
export function SignOutButton({ session }: { session: Session }): ReactNode {
  const text = useMessages().menu;
  const { sittings, surveyDraft } = useVisit();
  const signOut = useSignOut();
  const { run, busy, failure } = useAction();
  const [atRisk, setAtRisk] = useState(0);

  function signOutOrWarn(): void {
    // Only unscored parts count, because a scored part can take no more answers anyway.
    const unscored = session.parts.filter(({ isScored }) => !isScored);
    const inParts = unscored.reduce((sum, { id }) => sum + sittings.keptCount(id), 0);
    const unsentCount = inParts + surveyDraft.read(session.loginId).size;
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
