import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import { customerCalls } from '../../../../contract/customers.ts';
import { usePathParam } from '../../../ui/address.ts';
import { useRecord } from '../../../ui/api/use-record.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { companies } from '../../../ui/messages/companies.ts';
import { Panel } from '../../../ui/panel.tsx';
import { CustomerFrame } from '../../../ui/shell/customer-frame.tsx';
import { PartnerFrame } from '../../../ui/shell/partner-frame.tsx';
import { shellPaths } from '../../../ui/shell/paths.ts';
import { LimeTheme } from '../../../ui/theme/lime-theme.tsx';
import { CustomerLogo } from '../../files/customer-logo.tsx';
import { QuotaPanel } from '../../quotas/quota-panels.tsx';
import { testPaths } from '../../tests/paths.ts';
import { EditCustomerForm } from '../customer-form.tsx';
import { customers } from '../messages.ts';
import { customerPaths } from '../paths.ts';

function Editor({ customerId, returnTo }: { customerId: string; returnTo: string }): ReactNode {
  const partnerId = usePathParam('id');
  const details = useRecord(customerCalls.getCustomerDetails, { params: { id: customerId } });
  if (details.data && details.data.partnerId !== partnerId)
    return <Navigate to={shellPaths.forbidden} replace />;

  return (
    <Loaded query={details}>
      {(customer) => (
        <>
          <Panel>
            <EditCustomerForm customer={customer} returnTo={returnTo} />
          </Panel>
          <CustomerLogo customerId={customerId} />
          <QuotaPanel kind="customer" id={customerId} name={customer.name} />
        </>
      )}
    </Loaded>
  );
}

export function EditCustomerPage(): ReactNode {
  const customerList = customerPaths.list(usePathParam('id'));
  const { editid: customerId, typeString } = useParams();
  if (!customerId) return <Navigate to={customerList} replace />;

  if (typeString === 'test') {
    return (
      <LimeTheme>
        <CustomerFrame title={companies.edit} customerId={customerId}>
          {() => <Editor customerId={customerId} returnTo={testPaths.list(customerId)} />}
        </CustomerFrame>
      </LimeTheme>
    );
  }
  return (
    <PartnerFrame title={customers.edit}>
      {() => <Editor customerId={customerId} returnTo={customerList} />}
    </PartnerFrame>
  );
}
