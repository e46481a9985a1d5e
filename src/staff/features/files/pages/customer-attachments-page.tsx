import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { customerCalls } from '../../../../contract/customers.ts';
import { fileCalls } from '../../../../contract/files.ts';
import { usePathParam } from '../../../ui/address.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import type { Customer } from '../../../ui/shell/frames.tsx';
import { PartnerFrame } from '../../../ui/shell/partner-frame.tsx';
import { shellPaths } from '../../../ui/shell/paths.ts';
import { StoragePanel } from '../../quotas/quota-panels.tsx';
import { CustomerFiles } from '../company-files.tsx';
import { files } from '../messages.ts';
import { SendPanel } from '../send-panel.tsx';

export function CustomerAttachmentsPage(): ReactNode {
  const partnerId = usePathParam('id');
  const query = useCall(customerCalls.getCustomer, { params: { id: usePathParam('customerId') } });

  function show(customer: Customer): ReactNode {
    if (customer.partnerId !== partnerId) return <Navigate to={shellPaths.forbidden} replace />;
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
