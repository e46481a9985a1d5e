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
import { SignedOutFrame } from '../signed-out-frame.tsx';

const { fields, reset: texts } = accounts;

function ForgotPasswordForm({ sendsMail }: { sendsMail: boolean }): ReactNode {
  const [isRequested, setRequested] = useState(false);
  const form = useCallForm(accountCalls.requestPasswordReset, {
    initialValues: { loginId: '' },
    onSuccess: () => setRequested(true),
  });

  if (isRequested && sendsMail) return <Notice tone="success">{texts.requested}</Notice>;
  if (isRequested) return <Notice tone="warning">{texts.notSent}</Notice>;
  return (
    <Form form={form} submitLabel={sendsMail ? texts.request : texts.requestWithoutMail}>
      <Text>{sendsMail ? texts.lead : texts.noMailLead}</Text>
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

  if (isDone) return <Notice tone="success">{texts.done}</Notice>;
  if (!token || form.failure?.problem?.code === 'reset_link_invalid') {
    return (
      <>
        <Notice tone="error">{form.failure?.message ?? texts.noToken}</Notice>
        <TextLink to={accountPaths.forgotPassword}>{texts.again}</TextLink>
      </>
    );
  }
  return (
    <Form form={form} submitLabel={texts.save}>
      <PasswordField label={fields.newPassword} hint={hint} width="full" {...form.field('newPassword')} />
    </Form>
  );
}

export function ForgotPasswordPage(): ReactNode {
  const rules = useCall(accountCalls.getSignInRules, {});

  return (
    <SignedOutFrame
      title={texts.title}
      footer={<TextLink to={accountPaths.login}>{texts.toSignIn}</TextLink>}
    >
      <Loaded query={rules}>{({ sendsMail }) => <ForgotPasswordForm sendsMail={sendsMail} />}</Loaded>
    </SignedOutFrame>
  );
}

export function ResetPasswordPage(): ReactNode {
  const token = useLocation().hash.slice(1);

  return (
    <SignedOutFrame
      title={texts.title}
      footer={<TextLink to={accountPaths.login}>{texts.toSignIn}</TextLink>}
    >
      <ResetPasswordForm key={token} token={token} />
    </SignedOutFrame>
  );
}
