import type { ReactNode } from 'react';
import { CompanyList } from '../../features/logs/company-list.tsx';
import { QuotaTable } from '../../features/quotas/quota-table.tsx';
import { logs } from '../../messages/logs.ts';
import { quotas } from '../../messages/quotas.ts';
import { PageTabs } from '../../ui/page-tabs.tsx';
import { Panel } from '../../ui/panel.tsx';
import { AdminFrame } from '../frames/admin-frame.tsx';

export default function CompanyListPage(): ReactNode {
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
