import type { ReactNode } from 'react';
import { PageTabs } from '../../../ui/page-tabs.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/admin-frame.tsx';
import { IssuerForm } from '../issuer-form.tsx';
import { invoices } from '../messages.ts';
import { MonthTable } from '../month-table.tsx';
import { PriceTable } from '../price-table.tsx';

export function InvoiceListPage(): ReactNode {
  return (
    <AdminFrame title={invoices.list}>
      <Panel>
        <PageTabs
          tabs={[
            { id: 'month', label: invoices.monthTab, content: <MonthTable /> },
            { id: 'prices', label: invoices.pricesTab, content: <PriceTable /> },
            { id: 'issuer', label: invoices.issuerTab, content: <IssuerForm /> },
          ]}
        />
      </Panel>
    </AdminFrame>
  );
}
