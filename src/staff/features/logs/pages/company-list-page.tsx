import type { ReactNode } from 'react';
import { PageTabs } from '../../../ui/page-tabs.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/admin-frame.tsx';
import { quotas } from '../../quotas/messages.ts';
import { QuotaTable } from '../../quotas/quota-table.tsx';
import { CompanyList } from '../company-list.tsx';
import { logs } from '../messages.ts';

export function CompanyListPage(): ReactNode {
  return (
    <AdminFrame title={logs.companies.title}>
      <Panel>
        <PageTabs
          tabs={[
            { id: 'companies', label: quotas.companiesTab, content: <CompanyList /> },
            { id: 'quotas', label: quotas.title, content: <QuotaTable /> },
          ]}
        />
      </Panel>
    </AdminFrame>
  );
}
