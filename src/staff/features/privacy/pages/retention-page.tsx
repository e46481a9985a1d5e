import type { ReactNode } from 'react';
import { CustomerFrame } from '../../../ui/shell/customer-frame.tsx';
import { privacy } from '../messages.ts';
import { RetentionPanels } from '../retention-panels.tsx';

export function RetentionPage(): ReactNode {
  return (
    <CustomerFrame title={privacy.retention.title}>
      {({ id }) => <RetentionPanels customerId={id} />}
    </CustomerFrame>
  );
}
