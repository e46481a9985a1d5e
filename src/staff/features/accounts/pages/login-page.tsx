import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import type { User } from '../../../../contract/accounts.ts';
import { beginSession } from '../../../ui/api/session.ts';
import { TextLink } from '../../../ui/buttons.tsx';
import { shell } from '../../../ui/messages/shell.ts';
import { homeOf } from '../../../ui/shell/paths.ts';
import { accounts } from '../messages.ts';
import { accountPaths, redirectPath } from '../paths.ts';
import { SignInForm } from '../sign-in-form.tsx';
import { SignedOutFrame } from '../signed-out-frame.tsx';

export function LoginPage(): ReactNode {
  const navigate = useNavigate();
  const [search] = useSearchParams();

  function enter(user: User): void {
    beginSession(user);
    void navigate(redirectPath(search.get('redirect'), location.origin) ?? homeOf(user), { replace: true });
  }

  const footer = (
    <>
      <TextLink to={accountPaths.forgotPassword}>{accounts.reset.link}</TextLink>
      <Text size="sm" c="dimmed">
        {accounts.forExaminees}
      </Text>
    </>
  );

  return (
    <SignedOutFrame title={accounts.signIn} heading={shell.title(shell.product)} footer={footer}>
      <SignInForm onSignedIn={enter} />
    </SignedOutFrame>
  );
}
