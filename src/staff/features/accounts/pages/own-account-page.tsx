import { type ReactNode, useState } from 'react';
import { accountCalls } from '../../../../contract/accounts.ts';
import { useUser } from '../../../ui/api/session.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { Facts } from '../../../ui/facts.tsx';
import { usePasswordIssues, usePasswordRule } from '../../../ui/form/credential-checks.ts';
import { PasswordField } from '../../../ui/form/fields.tsx';
import { Form } from '../../../ui/form/form.tsx';
import { useCallForm } from '../../../ui/form/use-call-form.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { shell } from '../../../ui/messages/shell.ts';
import { Panel } from '../../../ui/panel.tsx';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { Page } from '../../../ui/shell/page.tsx';
import { homeOf } from '../../../ui/shell/paths.ts';
import { accounts, dutyLabels } from '../messages.ts';
import { SecondFactorPanel } from '../second-factor-panel.tsx';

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

/** The form is remounted after each change, so that no password stays on the screen. */
function ChangePasswordForm(): ReactNode {
  const announce = useAnnounce();
  const [changes, setChanges] = useState(0);

  function onSuccess(): void {
    announce(own.passwordChanged);
    setChanges(changes + 1);
  }

  return <PasswordForm key={changes} onSuccess={onSuccess} />;
}

export function OwnAccountPage(): ReactNode {
  const user = useUser();
  const query = useCall(accountCalls.getOwnAccount, {});

  return (
    <Page title={own.title} crumbs={[{ label: user.companyName ?? shell.home, to: homeOf(user) }]}>
      <Loaded query={query}>
        {({ email, ...secondFactor }) => (
          <>
            <Panel>
              <Facts
                facts={[
                  { label: fields.name, value: user.name },
                  { label: fields.loginId, value: user.loginId },
                  { label: fields.email, value: email || fields.unset },
                  { label: fields.duty, value: dutyLabels[user.duty] },
                ]}
              />
            </Panel>
            <Panel title={own.passwordTitle}>
              <ChangePasswordForm />
            </Panel>
            <SecondFactorPanel {...secondFactor} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
