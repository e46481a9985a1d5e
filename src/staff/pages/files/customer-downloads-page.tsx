import type { ReactNode } from 'react';
import { fileCalls } from '../../../contract/files.ts';
import { CustomerFiles } from '../../features/files/company-files.tsx';
import { SendPanel } from '../../features/files/send-panel.tsx';
import { StoragePanel } from '../../features/quotas/quota-panels.tsx';
import { files } from '../../messages/files.ts';
import { useCan, useUser } from '../../ui/api/session.ts';
import { CustomerFrame } from '../frames/customer-frame.tsx';

export default function CustomerDownloadsPage(): ReactNode {
  const can = useCan();
  const isCustomer = Boolean(useUser().customerId);

  return (
    <CustomerFrame title={files.downloads}>
      {({ id, name, partnerName }) => (
        <>
          <CustomerFiles customerId={id} emptyNext={files.emptyForRecipient} />
          {can(fileCalls.attachToCustomer.access) && (
            <SendPanel
              call={fileCalls.attachToCustomer}
              companyId={id}
              recipientName={isCustomer ? partnerName : name}
            />
          )}
          <StoragePanel kind="customer" id={id} />
        </>
      )}
    </CustomerFrame>
  );
}
