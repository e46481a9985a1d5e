import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Navigate } from 'react-router';
import { customerCalls } from '../../../../contract/customers.ts';
import { attachmentSorts, fileCalls } from '../../../../contract/files.ts';
import { usePathParam } from '../../../ui/address.ts';
import { useCan, useUser } from '../../../ui/api/session.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { type Customer, CustomerFrame, PartnerFrame } from '../../../ui/shell/frames.tsx';
import { shellPaths } from '../../../ui/shell/paths.ts';
import { usePagedCall } from '../../../ui/table/paged-table.tsx';
import { newestFirst, useSorting } from '../../../ui/table/sorting.ts';
import { StoragePanel } from '../../quotas/quota-panels.tsx';
import { AttachmentList } from '../attachment-list.tsx';
import { files } from '../messages.ts';
import { filePaths } from '../paths.ts';
import { UploadForm } from '../upload-form.tsx';

interface ListProps {
  /** The button that sends a file. */
  children?: ReactNode;
}

function PartnerFiles({
  partnerId,
  from,
  children,
}: ListProps & { partnerId: string; from: 'admin' | 'anyone' }): ReactNode {
  const sorting = useSorting(attachmentSorts, newestFirst);
  const { sort, order } = sorting;
  const list = usePagedCall(fileCalls.listPartnerAttachments, {
    params: { id: partnerId },
    query: { from, sort, order },
  });
  return (
    <AttachmentList
      list={list}
      sorting={sorting}
      title={files.list}
      emptyNext={from === 'admin' ? files.emptyForSender : files.emptyForRecipient}
    >
      {children}
    </AttachmentList>
  );
}

function CustomerFiles({
  customer,
  emptyNext,
  children,
}: ListProps & { customer: Customer; emptyNext: string }): ReactNode {
  const sorting = useSorting(attachmentSorts, newestFirst);
  const { sort, order } = sorting;
  const list = usePagedCall(fileCalls.listCustomerAttachments, {
    params: { id: customer.id },
    query: { sort, order },
  });
  return (
    <AttachmentList list={list} sorting={sorting} title={files.listOf(customer.name)} emptyNext={emptyNext}>
      {children}
    </AttachmentList>
  );
}

interface Props {
  call: (typeof fileCalls)['attachToPartner' | 'attachToCustomer'];
  companyId: string;
  recipientName: string;
}

function SendButton({ recipientName, ...target }: Props): ReactNode {
  const announce = useAnnounce();
  const [isOpen, setIsOpen] = useState(false);

  function finish(): void {
    setIsOpen(false);
    announce(files.uploaded);
  }

  return (
    <>
      <Button onClick={() => setIsOpen(true)}>{files.send}</Button>
      {isOpen && (
        <Dialog title={files.sendTo(recipientName)} onClose={() => setIsOpen(false)}>
          <UploadForm
            {...target}
            label={files.file}
            hint={files.fileHint}
            onDone={finish}
            onCancel={() => setIsOpen(false)}
          />
        </Dialog>
      )}
    </>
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
        <PartnerFiles partnerId={partnerId} from="admin">
          <SendButton call={fileCalls.attachToPartner} companyId={partnerId} recipientName={name} />
        </PartnerFiles>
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
        <CustomerFiles customer={customer} emptyNext={files.emptyForSender}>
          <SendButton
            call={fileCalls.attachToCustomer}
            companyId={customer.id}
            recipientName={customer.name}
          />
        </CustomerFiles>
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
      {(customer) => (
        <>
          <CustomerFiles customer={customer} emptyNext={files.emptyForRecipient}>
            {can(fileCalls.attachToCustomer.access) && (
              <SendButton
                call={fileCalls.attachToCustomer}
                companyId={customer.id}
                recipientName={isCustomer ? customer.partnerName : customer.name}
              />
            )}
          </CustomerFiles>
          <StoragePanel kind="customer" id={customer.id} />
        </>
      )}
    </CustomerFrame>
  );
}
