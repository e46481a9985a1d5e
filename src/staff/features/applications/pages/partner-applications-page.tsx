import type { ReactNode } from 'react';
import { Panel } from '../../../ui/panel.tsx';
import { PartnerFrame } from '../../../ui/shell/partner-frame.tsx';
import { ApplicationTable } from '../application-table.tsx';
import { applications } from '../messages.ts';

export function PartnerApplicationsPage(): ReactNode {
  return (
    <PartnerFrame title={applications.title}>
      {({ id }) => (
        <Panel>
          <ApplicationTable of="partner" id={id} />
        </Panel>
      )}
    </PartnerFrame>
  );
}
