import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import type { User } from '../../../contract/accounts.ts';
import { redirectPath } from '../../features/accounts/redirect-path.ts';
import { SignInForm } from '../../features/accounts/sign-in-form.tsx';
import { accounts } from '../../messages/accounts.ts';
import { shell } from '../../messages/shell.ts';
import { beginSession } from '../../ui/api/session.ts';
import { TextLink } from '../../ui/buttons.tsx';
import { homeOf, paths } from '../../ui/paths.ts';
import { EntranceFrame } from './entrance-frame.tsx';

export default function LoginPage(): ReactNode {
  const navigate = useNavigate();
  const [search] = useSearchParams();

  function enter(user: User): void {
    beginSession(user);
    void navigate(redirectPath(search.get('redirect'), location.origin) ?? homeOf(user), { replace: true });
  }

  const footer = (
    <>
      <TextLink to={paths.forgotPassword}>{accounts.reset.link}</TextLink>
      <Text size="sm" c="dimmed">
        {accounts.forExaminees}
      </Text>
    </>
  );

  return (
    <EntranceFrame title={accounts.signIn} heading={shell.title(shell.product)} footer={footer}>
      <SignInForm onSignedIn={enter} />
    </EntranceFrame>
  );
}
