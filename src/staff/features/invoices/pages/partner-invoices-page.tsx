import type { ReactNode } from 'react';
import { type Invoice, invoiceCalls, invoiceSorts } from '../../../../contract/invoices.ts';
import { formatMonth } from '../../../../domain/invoices/months.ts';
import { formatInvoiceNumber, formatYen } from '../../../../domain/invoices/wording.ts';
import { formatDate } from '../../../../domain/time/tokyo.ts';
import { TextLink } from '../../../ui/buttons.tsx';
import { common } from '../../../ui/messages/common.ts';
import { EmptyState } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { PartnerFrame } from '../../../ui/shell/frames.tsx';
import type { Column } from '../../../ui/table/data-table.tsx';
import { PagedTable, usePagedCall } from '../../../ui/table/paged-table.tsx';
import { newestFirst, useSorting } from '../../../ui/table/sorting.ts';
import { invoices } from '../messages.ts';
import { invoicePaths } from '../paths.ts';
import { Downloads, StateTag } from '../state-and-downloads.tsx';

const columns: Column<Invoice>[] = [
  {
    header: invoices.number,
    sortKey: 'createdAt',
    firstOrder: 'desc',
    kind: 'name',
    cell: ({ id, partnerId, number }) => (
      <TextLink to={invoicePaths.invoice(partnerId, id)}>{formatInvoiceNumber(number)}</TextLink>
    ),
  },
  {
    header: invoices.state,
    sortKey: 'state',
    cell: ({ voided }) => <StateTag state={voided ? 'void' : 'issued'} />,
  },
  { header: invoices.month, sortKey: 'month', firstOrder: 'desc', cell: ({ month }) => formatMonth(month) },
  {
    header: invoices.issuedOn,
    sortKey: 'issuedOn',
    firstOrder: 'desc',
    cell: ({ issuedOn }) => formatDate(issuedOn),
  },
  {
    header: invoices.dueOn,
    sortKey: 'dueOn',
    firstOrder: 'desc',
    cell: ({ dueOn, voided }) => (dueOn && !voided ? formatDate(dueOn) : common.blank),
  },
  { header: invoices.total, sortKey: 'total', kind: 'number', cell: ({ total }) => formatYen(total) },
  { header: invoices.downloads, kind: 'actions', cell: ({ id }) => <Downloads id={id} /> },
];

function PartnerInvoiceTable({ partnerId }: { partnerId: string }): ReactNode {
  const sorting = useSorting(invoiceSorts, newestFirst);
  const { sort, order } = sorting;
  return (
    <PagedTable
      sorting={sorting}
      label={invoices.list}
      list={usePagedCall(invoiceCalls.listPartnerInvoices, {
        params: { id: partnerId },
        query: { sort, order },
      })}
      columns={columns}
      empty={<EmptyState title={invoices.partnerEmpty}>{invoices.partnerEmptyNext}</EmptyState>}
    />
  );
}

export function PartnerInvoicesPage(): ReactNode {
  return (
    <PartnerFrame title={invoices.list}>
      {({ id }) => (
        <Panel>
          <PartnerInvoiceTable partnerId={id} />
        </Panel>
      )}
    </PartnerFrame>
  );
}
