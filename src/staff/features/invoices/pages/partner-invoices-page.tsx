import type { ReactNode } from 'react';
import { Panel } from '../../../ui/panel.tsx';
import { PartnerFrame } from '../../../ui/shell/partner-frame.tsx';
import { invoices } from '../messages.ts';
import { PartnerInvoiceTable } from '../partner-invoice-table.tsx';

export function PartnerInvoicesPage(): ReactNode {
  return (
    <PartnerFrame title={invoices.list}>
      {({ id }) => (
        <Panel>
          <PartnerInvoiceTable partnerId={id} />
        </Panel>
      )}
    </PartnerFrame>
  );
}
