import type { ReactNode } from 'react';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/admin-frame.tsx';
import { logs } from '../messages.ts';
import { SecurityLog } from '../security-log.tsx';

export function SecurityLogPage(): ReactNode {
  return (
    <AdminFrame title={logs.security.title}>
      <Panel>
        <SecurityLog />
      </Panel>
    </AdminFrame>
  );
}
