import type { ReactNode } from 'react';
import { PartnerFrame } from '../../../ui/shell/partner-frame.tsx';
import { integrationTitle } from '../messages.ts';
import { IntegrationTabs } from './integration-tabs.tsx';

export function PartnerIntegrationPage(): ReactNode {
  return (
    <PartnerFrame title={integrationTitle}>
      {({ id }) => <IntegrationTabs kind="partner" id={id} />}
    </PartnerFrame>
  );
}
