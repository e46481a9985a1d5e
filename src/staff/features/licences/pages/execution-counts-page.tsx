import type { ReactNode } from 'react';
import { Panel } from '../../../ui/panel.tsx';
import { PartnerFrame } from '../../../ui/shell/partner-frame.tsx';
import { ExecutionTable } from '../execution-table.tsx';
import { executions } from '../messages.ts';

export function ExecutionCountsPage(): ReactNode {
  return (
    <PartnerFrame title={executions.title}>
      {({ id }) => (
        <Panel>
          <ExecutionTable partnerId={id} />
        </Panel>
      )}
    </PartnerFrame>
  );
}
