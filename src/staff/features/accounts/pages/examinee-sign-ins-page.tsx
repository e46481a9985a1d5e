import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { accountCalls } from '../../../../contract/accounts.ts';
import { examineeSignInSorts } from '../../../../contract/sign-in-status.ts';
import { type SeatStatus, seatStatuses } from '../../../../domain/examinees/status.ts';
import { formatDateTime } from '../../../../domain/time/tokyo.ts';
import { TextLink } from '../../../ui/buttons.tsx';
import { common, statusLabels } from '../../../ui/messages/common.ts';
import { EmptyState } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/frames.tsx';
import { FilterBar } from '../../../ui/table/filter-bar.tsx';
import { type Filter, useFilters } from '../../../ui/table/filters.ts';
import { PagedTable, usePagedCall } from '../../../ui/table/paged-table.tsx';
import { newestFirst, useSorting } from '../../../ui/table/sorting.ts';
import { Tag, type Tone } from '../../../ui/tag.tsx';
import { examinees } from '../../examinees/messages.ts';
import { examineePaths } from '../../examinees/paths.ts';
import { accounts } from '../messages.ts';

const { status: texts, viewer } = accounts;

const tones: Record<SeatStatus, Tone> = { notStarted: 'neutral', inProgress: 'info', finished: 'success' };

const filters: Filter<'search' | 'status'>[] = [
  { name: 'search', label: texts.examineeSearch },
  {
    name: 'status',
    label: examinees.status,
    choices: [
      { value: '', label: texts.all },
      ...seatStatuses.map((value) => ({ value, label: statusLabels[value] })),
    ],
  },
];

export function ExamineeSignInsPage(): ReactNode {
  const values = useFilters(filters);
  const sorting = useSorting(examineeSignInSorts, newestFirst);
  const { sort, order } = sorting;
  const list = usePagedCall(accountCalls.listExamineeSignIns, {
    query: {
      search: values.search,
      status: seatStatuses.find((status) => status === values.status),
      sort,
      order,
    },
  });

  return (
    <AdminFrame title={accounts.status.examineeTitle}>
      <Panel>
        <Text>{texts.examineeLead}</Text>
        <FilterBar filters={filters} values={values} />
        <PagedTable
          sorting={sorting}
          list={list}
          label={texts.examineeTitle}
          empty={<EmptyState title={texts.empty}>{texts.emptyNext}</EmptyState>}
          columns={[
            { header: examinees.loginId, sortKey: 'loginId', kind: 'name', cell: ({ loginId }) => loginId },
            {
              header: examinees.name,
              sortKey: 'name',
              kind: 'text',
              cell: ({ name }) => name ?? common.blank,
            },
            {
              header: viewer.test,
              sortKey: 'testName',
              kind: 'text',
              cell: (row) => (
                <TextLink to={examineePaths.list(row.customerId, row.testId)}>{row.testName}</TextLink>
              ),
            },
            {
              header: viewer.customer,
              sortKey: 'customerName',
              kind: 'text',
              cell: ({ customerName }) => customerName,
            },
            {
              header: examinees.status,
              sortKey: 'status',
              cell: ({ status }) => <Tag tone={tones[status]}>{statusLabels[status]}</Tag>,
            },
            {
              header: texts.since,
              sortKey: 'createdAt',
              firstOrder: 'desc',
              cell: ({ since }) => formatDateTime(since),
            },
          ]}
        />
      </Panel>
    </AdminFrame>
  );
}
