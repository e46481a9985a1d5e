import type { ReactNode } from 'react';
import { CustomerFrame } from '../../../ui/shell/customer-frame.tsx';
import { AccountList } from '../account-list.tsx';
import { accounts } from '../messages.ts';

export function CustomerAccountsPage(): ReactNode {
  return (
    <CustomerFrame title={accounts.list.title}>
      {({ id }) => <AccountList holder={{ role: 'customer', id }} />}
    </CustomerFrame>
  );
}
