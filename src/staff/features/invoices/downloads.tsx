import type { ReactNode } from 'react';
import { urlOf } from '../../../contract/call.ts';
import { invoiceCalls } from '../../../contract/invoices.ts';
import { DownloadButton } from '../../ui/buttons.tsx';
import { invoices } from './messages.ts';

export function Downloads({ id }: { id: string }): ReactNode {
  const request = { params: { id } };
  return (
    <>
      <DownloadButton href={urlOf(invoiceCalls.downloadInvoicePdf, request)}>{invoices.pdf}</DownloadButton>
      <DownloadButton href={urlOf(invoiceCalls.downloadInvoiceCsv, request)}>{invoices.csv}</DownloadButton>
    </>
  );
}
