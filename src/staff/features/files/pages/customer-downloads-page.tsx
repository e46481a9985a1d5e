import type { ReactNode } from 'react';
import { fileCalls } from '../../../../contract/files.ts';
import { useCan, useUser } from '../../../ui/api/session.ts';
import { CustomerFrame } from '../../../ui/shell/customer-frame.tsx';
import { StoragePanel } from '../../quotas/quota-panels.tsx';
import { CustomerFiles } from '../company-files.tsx';
import { files } from '../messages.ts';
import { SendPanel } from '../send-panel.tsx';

export function CustomerDownloadsPage(): ReactNode {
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
