import { Button, Stack } from '@mantine/core';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { accountCalls, type User } from '../../../contract/accounts.ts';
import { CodeField, PasswordField } from '../../ui/form/fields.tsx';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { Notice } from '../../ui/notice.tsx';
import { accounts } from './messages.ts';

function focusInput(wrapper: HTMLElement | null): void {
  wrapper?.querySelector('input')?.focus();
}

export function SignInForm({ onSignedIn }: { onSignedIn: (user: User) => void }): ReactNode {
  const form = useCallForm(accountCalls.signIn, {
    initialValues: { loginId: '', password: '', code: '' },
    toBody: ({ code, ...credentials }) => ({ ...credentials, code: code.trim() || undefined }),
    onSuccess: ({ user }) => onSignedIn(user),
  });

  const isAskedForCode = form.failure?.problem?.code === 'code_required';
  const [showsCode, setShowsCode] = useState(false);
  if (isAskedForCode && !showsCode) setShowsCode(true);

  // The button is never disabled: a browser hides autofilled values until the first click.
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const issues = Object.keys(form.issues);
    if (issues.length > 0) form.reveal(issues);
    else form.save();
  }

  return (
    <form noValidate onSubmit={submit}>
      <Stack gap="lg">
        {form.failure && (
          <Notice
            tone={isAskedForCode ? 'info' : 'error'}
            title={isAskedForCode ? undefined : accounts.failed}
          >
            {form.failure.message}
          </Notice>
        )}
        <CodeField label={accounts.loginId} width="full" autoComplete="username" {...form.field('loginId')} />
        <PasswordField
          label={accounts.password}
          width="full"
          autoComplete="current-password"
          {...form.field('password')}
        />
        {showsCode && (
          <div ref={focusInput}>
            <CodeField
              label={accounts.secondFactor.code}
              hint={accounts.secondFactor.signInHint}
              width="full"
              autoComplete="one-time-code"
              {...form.field('code')}
            />
          </div>
        )}
        <Button type="submit" mt="xs" loading={form.isSaving}>
          {accounts.signIn}
        </Button>
      </Stack>
    </form>
  );
}
