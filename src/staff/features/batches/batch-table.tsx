import type { ReactNode } from 'react';
import type { Batch } from '../../../contract/batches.ts';
import type { Page } from '../../../contract/paging.ts';
import { isBatchActive } from '../../../domain/reports/batches.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { TextLink } from '../../ui/buttons.tsx';
import { common } from '../../ui/messages/common.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { NotedCell } from '../../ui/table/cells.tsx';
import type { PagedCall } from '../../ui/table/paged-table.tsx';
import { PagedTable } from '../../ui/table/paged-table.tsx';
import type { Sorting } from '../../ui/table/sorting.ts';
import { BatchAction, BatchStatus } from './batch-status.tsx';
import { batches } from './messages.ts';
import { batchPaths } from './paths.ts';

export function hasLiveBatch(page: Page<Batch> | undefined): boolean {
  return page?.items.some((batch) => isBatchActive(batch.state)) ?? false;
}

/** Query options that read the list again for as long as a job on it is live. */
export const pollWhileLive = {
  pageSize: 10,
  refetchInterval: ({ state }: { state: { data?: Page<Batch> } }) => hasLiveBatch(state.data) && 1000,
};

interface Props {
  list: PagedCall<Page<Batch>>;
  sorting: Sorting;
  /** Names a report of one test. Without it the table spans tests. */
  nameOf?: (key: string) => string;
}

export function BatchTable({ list, sorting, nameOf }: Props): ReactNode {
  const spansTests = !nameOf;
  return (
    <PagedTable
      list={list}
      sorting={sorting}
      label={batches.history}
      empty={
        <EmptyState title={batches.empty}>{spansTests ? batches.emptyNext : batches.emptyHere}</EmptyState>
      }
      columns={[
        // The state comes first, so that a phone shows the progress without scrolling.
        {
          header: batches.state,
          sortKey: 'state',
          kind: 'text',
          cell: (batch) => <BatchStatus batch={batch} />,
        },
        {
          header: batches.createdAt,
          sortKey: 'createdAt',
          firstOrder: 'desc',
          cell: (batch) => <NotedCell note={batch.requestedBy}>{formatDateTime(batch.createdAt)}</NotedCell>,
        },
        {
          header: batches.test,
          sortKey: 'testName',
          kind: 'name',
          isHidden: !spansTests,
          cell: (batch) => (
            <TextLink to={batchPaths.ofTest(batch.customerId, batch.testId)}>{batch.testName}</TextLink>
          ),
        },
        {
          header: batches.company,
          sortKey: 'customerName',
          kind: 'text',
          isHidden: !spansTests,
          cell: (batch) => <NotedCell note={batch.partnerName}>{batch.customerName}</NotedCell>,
        },
        {
          header: batches.contents,
          kind: 'text',
          isHidden: spansTests,
          cell: (batch) => nameOf && batch.reports.map(nameOf).join('、'),
        },
        { header: batches.format, sortKey: 'format', cell: (batch) => batch.format.toUpperCase() },
        { header: batches.people, sortKey: 'total', kind: 'number', cell: (batch) => batch.total },
        {
          header: batches.endedAt,
          sortKey: 'endedAt',
          firstOrder: 'desc',
          isHidden: spansTests,
          cell: (batch) => batch.endedAt && formatDateTime(batch.endedAt),
        },
        { header: common.actions, kind: 'actions', cell: (batch) => <BatchAction batch={batch} /> },
      ]}
    />
  );
}
