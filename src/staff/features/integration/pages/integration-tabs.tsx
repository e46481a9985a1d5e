import type { ReactNode } from 'react';
import type { Company } from '../../../ui/company.ts';
import { PageTabs } from '../../../ui/page-tabs.tsx';
import { ApiKeyList } from '../api-key-list.tsx';
import { DeliveryLog } from '../delivery-log.tsx';
import { apiKeys, webhooks } from '../messages.ts';
import { WebhookList } from '../webhook-list.tsx';

export function IntegrationTabs(company: Company): ReactNode {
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
