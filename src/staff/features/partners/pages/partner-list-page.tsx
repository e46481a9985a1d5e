import type { ReactNode } from 'react';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/admin-frame.tsx';
import { TopicStrip } from '../../home/topic-strip.tsx';
import { partners } from '../messages.ts';
import { PartnerTable } from '../partner-table.tsx';

export function PartnerListPage(): ReactNode {
  return (
    <AdminFrame title={partners.list}>
      <TopicStrip />
      <Panel>
        <PartnerTable />
      </Panel>
    </AdminFrame>
  );
}
