import type { ReactNode } from 'react';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/admin-frame.tsx';
import { logs } from '../messages.ts';
import { TestLog } from '../test-log.tsx';

export function TestLogPage(): ReactNode {
  return (
    <AdminFrame title={logs.tests.title}>
      <Panel>
        <TestLog />
      </Panel>
    </AdminFrame>
  );
}
