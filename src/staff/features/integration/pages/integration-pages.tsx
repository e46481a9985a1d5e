import type { ReactNode } from 'react';
import { PageTabs } from '../../../ui/page-tabs.tsx';
import { type Company, CustomerFrame, PartnerFrame } from '../../../ui/shell/frames.tsx';
import { ApiKeyList } from '../api-key-list.tsx';
import { DeliveryLog } from '../delivery-log.tsx';
import { apiKeys, integrationTitle, webhooks } from '../messages.ts';
import { WebhookList } from '../webhook-list.tsx';

function IntegrationTabs(company: Company): ReactNode {
  return (
    <PageTabs
      tabs={[
        { id: 'keys', label: apiKeys.title, content: <ApiKeyList company={company} /> },
        { id: 'webhooks', label: webhooks.title, content: <WebhookList company={company} /> },
        { id: 'log', label: webhooks.log.title, content: <DeliveryLog company={company} /> },
      ]}
    />
  );
}

export function PartnerIntegrationPage(): ReactNode {
  return (
    <PartnerFrame title={integrationTitle}>
      {({ id }) => <IntegrationTabs kind="partner" id={id} />}
    </PartnerFrame>
  );
}

export function CustomerIntegrationPage(): ReactNode {
  return (
    <CustomerFrame title={integrationTitle}>
      {({ id }) => <IntegrationTabs kind="customer" id={id} />}
    </CustomerFrame>
  );
}
