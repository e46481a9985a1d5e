import type { ReactNode } from 'react';
import { useCan } from '../../../ui/api/session.ts';
import { Notice } from '../../../ui/notice.tsx';
import { PageTabs } from '../../../ui/page-tabs.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { CustomerFrame } from '../../../ui/shell/frames.tsx';
import { FigureSummary } from '../../home/figure-summary.tsx';
import { TopicStrip } from '../../home/topic-strip.tsx';
import { NewsHeadline } from '../../news/news-panel.tsx';
import { ErasureWarning } from '../../privacy/erasure-warning.tsx';
import { AllowancePanel } from '../allowance-panel.tsx';
import { DeletedTable } from '../deleted-table.tsx';
import { tests } from '../messages.ts';
import { TestTable } from '../test-table.tsx';

function Tables({ customerId }: { customerId: string }): ReactNode {
  const can = useCan();
  const current = <TestTable customerId={customerId} />;
  if (!can('tests.delete')) return current;

  return (
    <PageTabs
      tabs={[
        { id: 'current', label: tests.current, content: current },
        { id: 'deleted', label: tests.deleted.title, content: <DeletedTable customerId={customerId} /> },
      ]}
    />
  );
}

export function TestListPage(): ReactNode {
  const can = useCan();
  return (
    <CustomerFrame title={tests.list} actions={<FigureSummary />}>
      {({ id, isVisible, partnerName }) => (
        <>
          <ErasureWarning customerId={id} />
          <TopicStrip>
            <NewsHeadline />
          </TopicStrip>
          <Panel>
            {!isVisible && <Notice tone="warning">{tests.customerHidden}</Notice>}
            <Tables customerId={id} />
          </Panel>
          {can('tests.create') && <AllowancePanel customerId={id} partnerName={partnerName} />}
        </>
      )}
    </CustomerFrame>
  );
}
