import type { ReactNode } from 'react';
import { Panel } from '../../../ui/panel.tsx';
import { PartnerFrame } from '../../../ui/shell/partner-frame.tsx';
import { NewCustomerForm } from '../customer-form.tsx';
import { customers } from '../messages.ts';

export function AddCustomerPage(): ReactNode {
  return (
    <PartnerFrame title={customers.add}>
      {({ id }) => (
        <Panel>
          <NewCustomerForm partnerId={id} />
        </Panel>
      )}
    </PartnerFrame>
  );
}
