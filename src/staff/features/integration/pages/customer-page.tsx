import type { ReactNode } from 'react';
import { CustomerFrame } from '../../../ui/shell/customer-frame.tsx';
import { integrationTitle } from '../messages.ts';
import { IntegrationTabs } from './integration-tabs.tsx';

export function CustomerIntegrationPage(): ReactNode {
  return (
    <CustomerFrame title={integrationTitle}>
      {({ id }) => <IntegrationTabs kind="customer" id={id} />}
    </CustomerFrame>
  );
}
