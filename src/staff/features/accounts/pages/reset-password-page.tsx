import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { TextLink } from '../../../ui/buttons.tsx';
import { accounts } from '../messages.ts';
import { accountPaths } from '../paths.ts';
import { ResetPasswordForm } from '../reset-forms.tsx';
import { EntranceFrame } from '../signed-out-frame.tsx';

export function ResetPasswordPage(): ReactNode {
  const { title, toSignIn } = accounts.reset;
  const token = useLocation().hash.slice(1);

  return (
    <EntranceFrame title={title} footer={<TextLink to={accountPaths.login}>{toSignIn}</TextLink>}>
      <ResetPasswordForm key={token} token={token} />
    </EntranceFrame>
  );
}
