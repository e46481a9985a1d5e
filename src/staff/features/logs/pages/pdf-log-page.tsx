import type { ReactNode } from 'react';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/admin-frame.tsx';
import { logs } from '../messages.ts';
import { PdfLog } from '../pdf-log.tsx';

export function PdfLogPage(): ReactNode {
  return (
    <AdminFrame title={logs.pdf.title}>
      <Panel>
        <PdfLog />
      </Panel>
    </AdminFrame>
  );
}
