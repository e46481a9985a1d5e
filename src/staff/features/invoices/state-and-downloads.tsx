import type { ReactNode } from 'react';
import { urlOf } from '../../../contract/call.ts';
import { invoiceCalls, type MonthRow } from '../../../contract/invoices.ts';
import { DownloadButton } from '../../ui/buttons.tsx';
import { Tag, type Tone } from '../../ui/tag.tsx';
import { invoices } from './messages.ts';

const tones: Record<MonthRow['state'], Tone> = {
  blocked: 'warning',
  draft: 'info',
  issued: 'success',
  void: 'neutral',
};

export function StateTag({ state }: Pick<MonthRow, 'state'>): ReactNode {
  return <Tag tone={tones[state]}>{invoices.states[state]}</Tag>;
}

export function Downloads({ id }: { id: string }): ReactNode {
  const request = { params: { id } };
  return (
    <>
      <DownloadButton href={urlOf(invoiceCalls.downloadInvoicePdf, request)}>{invoices.pdf}</DownloadButton>
      <DownloadButton href={urlOf(invoiceCalls.downloadInvoiceCsv, request)}>{invoices.csv}</DownloadButton>
    </>
  );
}
