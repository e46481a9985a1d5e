import type { ReactNode } from 'react';
import { accountCalls } from '../../../../contract/accounts.ts';
import { useUser } from '../../../ui/api/session.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { Facts } from '../../../ui/facts.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { shell } from '../../../ui/messages/shell.ts';
import { Panel } from '../../../ui/panel.tsx';
import { Page } from '../../../ui/shell/page.tsx';
import { homeOf } from '../../../ui/shell/paths.ts';
import { ChangePasswordForm } from '../change-password-form.tsx';
import { accounts, dutyLabels } from '../messages.ts';
import { SecondFactorPanel } from '../second-factor-panel.tsx';

const { fields, own } = accounts;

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
