import type { ReactNode } from 'react';
import { fileCalls } from '../../../contract/files.ts';
import { usePagedCall } from '../../ui/table/use-paged-call.ts';
import { AttachmentList } from './attachment-list.tsx';
import { files } from './messages.ts';

export function PartnerFiles({
  partnerId,
  from,
}: {
  partnerId: string;
  from: 'admin' | 'anyone';
}): ReactNode {
  const list = usePagedCall(fileCalls.listPartnerAttachments, { params: { id: partnerId }, query: { from } });
  return (
    <AttachmentList
      list={list}
      emptyNext={from === 'admin' ? files.emptyForSender : files.emptyForRecipient}
    />
  );
}

export function CustomerFiles({
  customerId,
  emptyNext,
}: {
  customerId: string;
  emptyNext: string;
}): ReactNode {
  const list = usePagedCall(fileCalls.listCustomerAttachments, { params: { id: customerId } });
  return <AttachmentList list={list} emptyNext={emptyNext} />;
}
