import type { ReactNode } from 'react';
import { PartnerFrame } from '../../../ui/shell/partner-frame.tsx';
import { AccountList } from '../account-list.tsx';
import { accounts } from '../messages.ts';

export function PartnerAccountsPage(): ReactNode {
  return (
    <PartnerFrame title={accounts.list.title}>
      {({ id }) => <AccountList holder={{ role: 'partner', id }} />}
    </PartnerFrame>
  );
}
