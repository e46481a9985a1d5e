import { Button, Stack, Text } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';
import type { User } from '../../../contract/accounts.ts';
import { pageOwner } from '../../ui/api/owner.ts';
import { leavePage, resumeSession, useSession } from '../../ui/api/session.ts';
import { shell } from '../../ui/messages/shell.ts';
import { Notice } from '../../ui/notice.tsx';
import { LockScreen } from '../../ui/shell/lock-screen.tsx';
import { accounts } from './messages.ts';
import { accountPaths } from './paths.ts';
import { SignInForm } from './sign-in-form.tsx';
import { SignedOutFrame } from './signed-out-frame.tsx';

const texts = shell.interrupted;

/**
 * Keeps the screen mounted behind a sign-in form when its user's sign-in ends. The same account gets it back with
 * all that was typed, chosen or open. Any other account starts afresh.
 */
export function SignInAgain({ children }: { children: ReactNode }): ReactNode {
  const { user, interruption } = useSession().data ?? {};
  const [isLeaving, setLeaving] = useState(false);

  // The screen is unmounted first, or its form would ask the next person whether to stay.
  useEffect(() => {
    if (isLeaving) leavePage();
  }, [isLeaving]);
  if (isLeaving) return null;

  function continueAs(signedIn: User): void {
    if (signedIn.id === (user?.id ?? pageOwner())) resumeSession(signedIn);
    else setLeaving(true);
  }

  const footer = (
    <>
      {interruption === 'signed_in_as_other' && (
        <Button variant="default" onClick={() => setLeaving(true)}>
          {texts.leave}
        </Button>
      )}
      <Button component="a" href={accountPaths.forgotPassword} target="_blank" variant="subtle">
        {accounts.reset.link}
      </Button>
    </>
  );

  return (
    <>
      {(user || !interruption) && children}
      {interruption && (
        <LockScreen>
          <SignedOutFrame title={texts.title} footer={footer}>
            <Stack gap="lg">
              <Notice tone="warning">{texts.causes[interruption]}</Notice>
              {user && <Text>{texts.kept}</Text>}
              <SignInForm onSignedIn={continueAs} />
            </Stack>
          </SignedOutFrame>
        </LockScreen>
      )}
    </>
  );
}
