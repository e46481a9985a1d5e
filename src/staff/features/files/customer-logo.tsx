import type { ReactNode } from 'react';
import { fileCalls } from '../../../contract/files.ts';
import { useCan } from '../../ui/api/session.ts';
import { Panel } from '../../ui/panel.tsx';
import { LogoEditor } from './logo-editor.tsx';
import { logos } from './messages.ts';

/** A panel that saves by itself, beside the customer's form. */
export function CustomerLogo({ customerId }: { customerId: string }): ReactNode {
  const can = useCan();
  if (!can(fileCalls.setCustomerLogo.access)) return null;

  return (
    <Panel title={logos.examTitle}>
      <LogoEditor of="customer" companyId={customerId} />
    </Panel>
  );
}
