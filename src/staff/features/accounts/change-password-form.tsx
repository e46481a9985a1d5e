import { type ReactNode, useState } from 'react';
import { accountCalls } from '../../../contract/accounts.ts';
import { usePasswordRule } from '../../ui/form/credential-checks.ts';
import { PasswordField } from '../../ui/form/fields.tsx';
import { Form } from '../../ui/form/form.tsx';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { accounts } from './messages.ts';
import { usePasswordIssues } from './password-issues.ts';

const { fields, own } = accounts;

function PasswordForm({ onSuccess }: { onSuccess: () => void }): ReactNode {
  const { hint } = usePasswordRule();
  const form = useCallForm(accountCalls.changePassword, {
    initialValues: { currentPassword: '', newPassword: '' },
    check: usePasswordIssues('newPassword'),
    onSuccess,
  });

  return (
    <Form form={form} submitLabel={own.changePassword}>
      <PasswordField
        label={fields.currentPassword}
        autoComplete="current-password"
        {...form.field('currentPassword')}
      />
      <PasswordField label={fields.newPassword} hint={hint} {...form.field('newPassword')} />
    </Form>
  );
}

/** Starts afresh after each change, so that no password stays on the screen. */
export function ChangePasswordForm(): ReactNode {
  const announce = useAnnounce();
  const [changes, setChanges] = useState(0);

  function onSuccess(): void {
    announce(own.passwordChanged);
    setChanges(changes + 1);
  }

  return <PasswordForm key={changes} onSuccess={onSuccess} />;
}
