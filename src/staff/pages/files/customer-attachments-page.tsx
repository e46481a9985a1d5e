import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { customerCalls } from '../../../contract/customers.ts';
import { fileCalls } from '../../../contract/files.ts';
import { CustomerFiles } from '../../features/files/company-files.tsx';
import { SendPanel } from '../../features/files/send-panel.tsx';
import { StoragePanel } from '../../features/quotas/quota-panels.tsx';
import { files } from '../../messages/files.ts';
import { usePathParam } from '../../ui/address.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { paths } from '../../ui/paths.ts';
import type { Customer } from '../frames/crumbs.ts';
import { PartnerFrame } from '../frames/partner-frame.tsx';

export default function CustomerAttachmentsPage(): ReactNode {
  const partnerId = usePathParam('id');
  const query = useCall(customerCalls.getCustomer, { params: { id: usePathParam('customerId') } });

  function show(customer: Customer): ReactNode {
    if (customer.partnerId !== partnerId) return <Navigate to={paths.forbidden} replace />;
    return (
      <>
        <SendPanel call={fileCalls.attachToCustomer} companyId={customer.id} recipientName={customer.name} />
        <CustomerFiles customerId={customer.id} emptyNext={files.emptyForSender} />
        <StoragePanel kind="customer" id={customer.id} />
      </>
    );
  }

  return <PartnerFrame title={files.attachments}>{() => <Loaded query={query}>{show}</Loaded>}</PartnerFrame>;
}
