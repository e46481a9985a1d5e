import type { ReactNode } from 'react';
import { accountCalls } from '../../../../contract/accounts.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { TextLink } from '../../../ui/buttons.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { accounts } from '../messages.ts';
import { accountPaths } from '../paths.ts';
import { ForgotPasswordForm } from '../reset-forms.tsx';
import { EntranceFrame } from '../signed-out-frame.tsx';

export function ForgotPasswordPage(): ReactNode {
  const { title, toSignIn } = accounts.reset;
  const rules = useCall(accountCalls.getSignInRules, {});

  return (
    <EntranceFrame title={title} footer={<TextLink to={accountPaths.login}>{toSignIn}</TextLink>}>
      <Loaded query={rules}>{({ sendsMail }) => <ForgotPasswordForm sendsMail={sendsMail} />}</Loaded>
    </EntranceFrame>
  );
}
