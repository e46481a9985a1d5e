import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import { customerCalls } from '../../../contract/customers.ts';
import { EditCustomerForm } from '../../features/customers/customer-form.tsx';
import { CustomerLogo } from '../../features/files/customer-logo.tsx';
import { QuotaPanel } from '../../features/quotas/quota-panels.tsx';
import { companies } from '../../messages/companies.ts';
import { customers } from '../../messages/customers.ts';
import { usePathParam } from '../../ui/address.ts';
import { useRecord } from '../../ui/api/use-record.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';
import { paths } from '../../ui/paths.ts';
import { LimeTheme } from '../../ui/theme/lime-theme.tsx';
import { CustomerFrame } from '../frames/customer-frame.tsx';
import { PartnerFrame } from '../frames/partner-frame.tsx';

function Editor({ customerId, returnTo }: { customerId: string; returnTo: string }): ReactNode {
  const partnerId = usePathParam('id');
  const details = useRecord(customerCalls.getCustomerDetails, { params: { id: customerId } });
  if (details.data && details.data.partnerId !== partnerId) return <Navigate to={paths.forbidden} replace />;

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

export default function EditCustomerPage(): ReactNode {
  const customerList = paths.customerList(usePathParam('id'));
  const { editid: customerId, typeString } = useParams();
  if (!customerId) return <Navigate to={customerList} replace />;

  if (typeString === 'test') {
    return (
      <LimeTheme>
        <CustomerFrame title={companies.edit} customerId={customerId}>
          {() => <Editor customerId={customerId} returnTo={paths.testList(customerId)} />}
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
