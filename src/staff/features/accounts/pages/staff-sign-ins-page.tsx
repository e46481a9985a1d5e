import type { ReactNode } from 'react';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/admin-frame.tsx';
import { accounts } from '../messages.ts';
import { StaffSignIns } from '../staff-sign-ins.tsx';

export function StaffSignInsPage(): ReactNode {
  return (
    <AdminFrame title={accounts.status.staffTitle}>
      <Panel>
        <StaffSignIns />
      </Panel>
    </AdminFrame>
  );
}
