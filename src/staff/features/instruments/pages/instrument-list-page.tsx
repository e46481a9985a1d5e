import type { ReactNode } from 'react';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/admin-frame.tsx';
import { instruments } from '../messages.ts';
import { VersionTable } from '../version-table.tsx';

export function InstrumentListPage(): ReactNode {
  return (
    <AdminFrame title={instruments.title}>
      <Panel>
        <VersionTable />
      </Panel>
    </AdminFrame>
  );
}
