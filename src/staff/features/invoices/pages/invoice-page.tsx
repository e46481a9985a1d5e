import type { ReactNode } from 'react';
import { usePathParam } from '../../../ui/address.ts';
import { PartnerFrame } from '../../../ui/shell/partner-frame.tsx';
import { InvoicePanel } from '../invoice-panel.tsx';
import { invoices } from '../messages.ts';

export function InvoicePage(): ReactNode {
  const invoiceId = usePathParam('invoiceId');
  return (
    <PartnerFrame title={invoices.one}>
      {({ id }) => <InvoicePanel partnerId={id} id={invoiceId} />}
    </PartnerFrame>
  );
}
