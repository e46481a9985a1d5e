import type { ReactNode } from 'react';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/admin-frame.tsx';
import { logs } from '../messages.ts';
import { RawDataList } from '../raw-data-list.tsx';

export function RawDataListPage(): ReactNode {
  return (
    <AdminFrame title={logs.rawData.title}>
      <Panel>
        <RawDataList />
      </Panel>
    </AdminFrame>
  );
}
