import type { ReactNode } from 'react';
import { useCan } from '../../../ui/api/session.ts';
import { PageTabs } from '../../../ui/page-tabs.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { PartnerFrame } from '../../../ui/shell/partner-frame.tsx';
import { TopicStrip } from '../../home/topic-strip.tsx';
import { licences } from '../../licences/messages.ts';
import { StockTable } from '../../licences/stock-table.tsx';
import { NewsPanel } from '../../news/news-panel.tsx';
import { CustomerTable } from '../customer-table.tsx';
import { customers } from '../messages.ts';

export function CustomerListPage(): ReactNode {
  const can = useCan();

  return (
    <PartnerFrame title={customers.list}>
      {({ id }) => (
        <>
          <TopicStrip />
          <NewsPanel />
          <Panel>
            <PageTabs
              tabs={[
                { id: 'customers', label: customers.list, content: <CustomerTable partnerId={id} /> },
                {
                  id: 'licences',
                  label: licences.tab,
                  content: <StockTable partnerId={id} />,
                  isHidden: !can('licences.read'),
                },
              ]}
            />
          </Panel>
        </>
      )}
    </PartnerFrame>
  );
}
