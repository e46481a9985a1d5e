import type { ReactNode } from 'react';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/admin-frame.tsx';
import { ExamineeSignIns } from '../examinee-sign-ins.tsx';
import { accounts } from '../messages.ts';

export function ExamineeSignInsPage(): ReactNode {
  return (
    <AdminFrame title={accounts.status.examineeTitle}>
      <Panel>
        <ExamineeSignIns />
      </Panel>
    </AdminFrame>
  );
}
