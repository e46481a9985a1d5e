import type { ReactNode } from 'react';
import { invitationCalls } from '../../../contract/invitations.ts';
import { type DeliveryState, deliveryStates } from '../../../domain/invitations/kinds.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { LinkButton, TextLink } from '../../ui/buttons.tsx';
import { common, statusLabels } from '../../ui/messages/common.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { FilterBar } from '../../ui/table/filter-bar.tsx';
import { type Filter, useFilters } from '../../ui/table/filters.ts';
import { PagedTable, usePagedCall } from '../../ui/table/paged-table.tsx';
import { DeliveryTag } from '../../ui/tag.tsx';
import { examinees } from '../examinees/messages.ts';
import { examineePaths } from '../examinees/paths.ts';
import { invitations } from './messages.ts';

const texts = invitations.status;

const filters: Filter<'state'>[] = [
  {
    name: 'state',
    label: texts.list,
    choices: [
      { value: '', label: texts.anyState },
      ...deliveryStates.map((value) => ({ value, label: invitations.states[value] })),
    ],
  },
];

/** The state that the list is filtered by. */
export function useShownState(): DeliveryState | undefined {
  const { state } = useFilters(filters);
  return deliveryStates.find((known) => known === state);
}

export function DeliveryTable({ test }: { test: { id: string; customerId: string } }): ReactNode {
  const values = useFilters(filters);
  const state = useShownState();
  const list = usePagedCall(invitationCalls.listDeliveries, { params: { id: test.id }, query: { state } });

  return (
    <>
      <FilterBar filters={filters} values={values} />
      <PagedTable
        list={list}
        label={texts.list}
        empty={<EmptyState title={texts.empty}>{texts.emptyNext}</EmptyState>}
        columns={[
          { header: examinees.number, kind: 'number', cell: (row) => row.number },
          {
            header: examinees.name,
            kind: 'name',
            cell: (row) =>
              row.name ? (
                <TextLink to={examineePaths.profile(test.customerId, test.id, row.id)}>{row.name}</TextLink>
              ) : (
                common.blank
              ),
          },
          { header: texts.address, kind: 'text', cell: (row) => row.email ?? common.blank },
          { header: texts.list, cell: (row) => <DeliveryTag {...row} /> },
          { header: texts.sentAt, cell: (row) => (row.sentAt ? formatDateTime(row.sentAt) : common.blank) },
          { header: examinees.status, cell: (row) => statusLabels[row.status] },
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
    </>
  );
}
