import type { ReactNode } from 'react';
import { deliverySorts, invitationCalls } from '../../../contract/invitations.ts';
import type { DeliveryState } from '../../../domain/invitations/kinds.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { LinkButton, TextLink } from '../../ui/buttons.tsx';
import { common, statusLabels } from '../../ui/messages/common.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { PagedTable, usePagedCall } from '../../ui/table/paged-table.tsx';
import { useSorting } from '../../ui/table/sorting.ts';
import { DeliveryTag } from '../../ui/tag.tsx';
import { examinees } from '../examinees/messages.ts';
import { examineePaths } from '../examinees/paths.ts';
import { invitations } from './messages.ts';

const texts = invitations.status;

interface Props {
  test: { id: string; customerId: string };
  state: DeliveryState | undefined;
}

export function DeliveryTable({ test, state }: Props): ReactNode {
  const sorting = useSorting(deliverySorts, { sort: 'number', order: 'asc' });
  const query = { state, sort: sorting.sort, order: sorting.order };
  const list = usePagedCall(invitationCalls.listDeliveries, { params: { id: test.id }, query });

  return (
    <PagedTable
      list={list}
      sorting={sorting}
      label={texts.list}
      empty={<EmptyState title={texts.empty}>{texts.emptyNext}</EmptyState>}
      columns={[
        {
          header: examinees.number,
          kind: 'number',
          sortKey: 'number',
          firstOrder: 'asc',
          cell: (row) => row.number,
        },
        {
          header: examinees.name,
          kind: 'name',
          sortKey: 'name',
          cell: (row) =>
            row.name ? (
              <TextLink to={examineePaths.profile(test.customerId, test.id, row.id)}>{row.name}</TextLink>
            ) : (
              common.blank
            ),
        },
        { header: texts.address, kind: 'text', sortKey: 'email', cell: (row) => row.email ?? common.blank },
        { header: texts.list, sortKey: 'state', cell: (row) => <DeliveryTag {...row} /> },
        {
          header: texts.sentAt,
          sortKey: 'sentAt',
          firstOrder: 'desc',
          cell: (row) => (row.sentAt ? formatDateTime(row.sentAt) : common.blank),
        },
        { header: examinees.status, sortKey: 'status', cell: (row) => statusLabels[row.status] },
        {
          header: common.actions,
          kind: 'actions',
          cell: (row) => (
            <LinkButton
              size="sm"
              aria-label={texts.correctOne(row.number)}
              to={examineePaths.edit(test.customerId, test.id, row.id)}
            >
              {texts.correct}
            </LinkButton>
          ),
        },
      ]}
    />
  );
}
