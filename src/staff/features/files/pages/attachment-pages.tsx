import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { customerCalls } from '../../../../contract/customers.ts';
import { fileCalls } from '../../../../contract/files.ts';
import { usePathParam } from '../../../ui/address.ts';
import { useCan, useUser } from '../../../ui/api/session.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { type Customer, CustomerFrame, PartnerFrame } from '../../../ui/shell/frames.tsx';
import { shellPaths } from '../../../ui/shell/paths.ts';
import { usePagedCall } from '../../../ui/table/paged-table.tsx';
import { StoragePanel } from '../../quotas/quota-panels.tsx';
import { AttachmentList } from '../attachment-list.tsx';
import { files } from '../messages.ts';
import { filePaths } from '../paths.ts';
import { UploadForm } from '../upload-form.tsx';

function PartnerFiles({ partnerId, from }: { partnerId: string; from: 'admin' | 'anyone' }): ReactNode {
  const list = usePagedCall(fileCalls.listPartnerAttachments, { params: { id: partnerId }, query: { from } });
  return (
    <AttachmentList
      list={list}
      emptyNext={from === 'admin' ? files.emptyForSender : files.emptyForRecipient}
    />
  );
}

function CustomerFiles({ customerId, emptyNext }: { customerId: string; emptyNext: string }): ReactNode {
  const list = usePagedCall(fileCalls.listCustomerAttachments, { params: { id: customerId } });
  return <AttachmentList list={list} emptyNext={emptyNext} />;
}

interface Props {
  call: (typeof fileCalls)['attachToPartner' | 'attachToCustomer'];
  companyId: string;
  recipientName: string;
}

function SendPanel({ recipientName, ...target }: Props): ReactNode {
  const announce = useAnnounce();
  return (
    <Panel title={files.sendTo(recipientName)}>
      <UploadForm
        {...target}
        label={files.file}
        hint={files.fileHint}
        onDone={() => announce(files.uploaded)}
      />
    </Panel>
  );
}

export function PartnerAttachmentsPage(): ReactNode {
  const can = useCan();
  const partnerId = usePathParam('id');
  // A partner only receives these files, so it is sent to its downloads page.
  if (!can(fileCalls.attachToPartner.access))
    return <Navigate to={filePaths.partnerDownloads(partnerId)} replace />;

  return (
    <PartnerFrame title={files.attachments}>
      {({ name }) => (
        <>
          <SendPanel call={fileCalls.attachToPartner} companyId={partnerId} recipientName={name} />
          <PartnerFiles partnerId={partnerId} from="admin" />
        </>
      )}
    </PartnerFrame>
  );
}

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

export function PartnerDownloadsPage(): ReactNode {
  return (
    <PartnerFrame title={files.downloads}>
      {({ id }) => (
        <>
          <PartnerFiles partnerId={id} from="anyone" />
          <StoragePanel kind="partner" id={id} />
        </>
      )}
    </PartnerFrame>
  );
}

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
