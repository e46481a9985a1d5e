import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'react-router';
import { accountCalls } from '../../../../contract/accounts.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { TextLink } from '../../../ui/buttons.tsx';
import { usePasswordIssues, usePasswordRule } from '../../../ui/form/credential-checks.ts';
import { CodeField, PasswordField } from '../../../ui/form/fields.tsx';
import { Form } from '../../../ui/form/form.tsx';
import { useCallForm } from '../../../ui/form/use-call-form.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { accounts } from '../messages.ts';
import { accountPaths } from '../paths.ts';
import { EntranceFrame } from '../signed-out-frame.tsx';

const { fields, reset: text } = accounts;

function ForgotPasswordForm({ sendsMail }: { sendsMail: boolean }): ReactNode {
  const [isRequested, setRequested] = useState(false);
  const form = useCallForm(accountCalls.requestPasswordReset, {
    initialValues: { loginId: '' },
    onSuccess: () => setRequested(true),
  });

  if (isRequested && sendsMail) return <Notice tone="success">{text.requested}</Notice>;
  if (isRequested) return <Notice tone="warning">{text.notSent}</Notice>;
  return (
    <Form form={form} submitLabel={sendsMail ? text.request : text.requestWithoutMail}>
      <Text>{sendsMail ? text.lead : text.noMailLead}</Text>
      <CodeField label={fields.loginId} width="full" autoComplete="username" {...form.field('loginId')} />
    </Form>
  );
}

function ResetPasswordForm({ token }: { token: string }): ReactNode {
  const [isDone, setDone] = useState(false);
  const { hint } = usePasswordRule();
  const form = useCallForm(accountCalls.resetPassword, {
    initialValues: { token, newPassword: '' },
    check: usePasswordIssues('newPassword'),
    onSuccess: () => setDone(true),
  });

  if (isDone) return <Notice tone="success">{text.done}</Notice>;
  if (!token || form.failure?.problem?.code === 'reset_link_invalid') {
    return (
      <>
        <Notice tone="error">{form.failure?.message ?? text.noToken}</Notice>
        <TextLink to={accountPaths.forgotPassword}>{text.again}</TextLink>
      </>
    );
  }
  return (
    <Form form={form} submitLabel={text.save}>
      <PasswordField label={fields.newPassword} hint={hint} width="full" {...form.field('newPassword')} />
    </Form>
  );
}

export function ForgotPasswordPage(): ReactNode {
  const rules = useCall(accountCalls.getSignInRules, {});

  return (
    <EntranceFrame title={text.title} footer={<TextLink to={accountPaths.login}>{text.toSignIn}</TextLink>}>
      <Loaded query={rules}>{({ sendsMail }) => <ForgotPasswordForm sendsMail={sendsMail} />}</Loaded>
    </EntranceFrame>
  );
}

export function ResetPasswordPage(): ReactNode {
  const token = useLocation().hash.slice(1);

  return (
    <EntranceFrame title={text.title} footer={<TextLink to={accountPaths.login}>{text.toSignIn}</TextLink>}>
      <ResetPasswordForm key={token} token={token} />
    </EntranceFrame>
  );
}
