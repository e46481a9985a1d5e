import type { ReactNode } from 'react';
import { AdminFrame } from '../../../ui/shell/admin-frame.tsx';
import { AccountList } from '../account-list.tsx';
import { accounts } from '../messages.ts';

export function AdminEntriesPage(): ReactNode {
  return (
    <AdminFrame title={accounts.list.adminTitle}>
      <AccountList holder={{ role: 'admin', id: '' }} />
    </AdminFrame>
  );
}
