import type { ReactNode } from 'react';
import { type Invoice, invoiceCalls } from '../../../contract/invoices.ts';
import { formatMonth } from '../../../domain/invoices/months.ts';
import { formatInvoiceNumber, formatYen } from '../../../domain/invoices/wording.ts';
import { formatDate } from '../../../domain/time/tokyo.ts';
import { TextLink } from '../../ui/buttons.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { common } from '../../ui/messages/common.ts';
import type { Column } from '../../ui/table/data-table.tsx';
import { PagedTable } from '../../ui/table/paged-table.tsx';
import { usePagedCall } from '../../ui/table/use-paged-call.ts';
import { Downloads } from './downloads.tsx';
import { invoices } from './messages.ts';
import { invoicePaths } from './paths.ts';
import { StateTag } from './state-tag.tsx';

const columns: Column<Invoice>[] = [
  {
    header: invoices.number,
    kind: 'name',
    cell: ({ id, partnerId, number }) => (
      <TextLink to={invoicePaths.invoice(partnerId, id)}>{formatInvoiceNumber(number)}</TextLink>
    ),
  },
  { header: invoices.state, cell: ({ voided }) => <StateTag state={voided ? 'void' : 'issued'} /> },
  { header: invoices.month, cell: ({ month }) => formatMonth(month) },
  { header: invoices.issuedOn, cell: ({ issuedOn }) => formatDate(issuedOn) },
  {
    header: invoices.dueOn,
    cell: ({ dueOn, voided }) => (dueOn && !voided ? formatDate(dueOn) : common.blank),
  },
  { header: invoices.total, kind: 'number', cell: ({ total }) => formatYen(total) },
  { header: invoices.downloads, kind: 'actions', cell: ({ id }) => <Downloads id={id} /> },
];

export function PartnerInvoiceTable({ partnerId }: { partnerId: string }): ReactNode {
  return (
    <PagedTable
      label={invoices.list}
      list={usePagedCall(invoiceCalls.listPartnerInvoices, { params: { id: partnerId } })}
      columns={columns}
      empty={<EmptyState title={invoices.partnerEmpty}>{invoices.partnerEmptyNext}</EmptyState>}
    />
  );
}
