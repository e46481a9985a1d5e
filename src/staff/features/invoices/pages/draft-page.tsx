import type { ReactNode } from 'react';
import { usePathParam } from '../../../ui/address.ts';
import { PartnerFrame } from '../../../ui/shell/partner-frame.tsx';
import { DraftPanel } from '../draft-panel.tsx';
import { invoices } from '../messages.ts';

export function DraftPage(): ReactNode {
  const month = usePathParam('month');
  return (
    <PartnerFrame title={invoices.draft}>
      {(partner) => <DraftPanel partner={partner} month={month} />}
    </PartnerFrame>
  );
}
