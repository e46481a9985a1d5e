import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { urlOf } from '../../../../contract/call.ts';
import { type ExecutionRow, executionSorts, licenceCalls } from '../../../../contract/licences.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { DownloadButton } from '../../../ui/buttons.tsx';
import { Facts } from '../../../ui/facts.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { formatCount } from '../../../ui/messages/common.ts';
import { EmptyState } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { PartnerFrame } from '../../../ui/shell/frames.tsx';
import type { Column } from '../../../ui/table/data-table.tsx';
import { FilterBar } from '../../../ui/table/filter-bar.tsx';
import { type Filter, periodFilters, useFilters } from '../../../ui/table/filters.ts';
import { PagedTable, usePagedCall } from '../../../ui/table/paged-table.tsx';
import { newestFirst, useSorting } from '../../../ui/table/sorting.ts';
import { executions, licences } from '../messages.ts';

type Customers = { id: string; name: string }[];

const columns: Column<ExecutionRow>[] = [
  { header: executions.testName, sortKey: 'testName', kind: 'name', cell: (row) => row.testName },
  { header: executions.customer, sortKey: 'customerName', kind: 'text', cell: (row) => row.customerName },
  { header: licences.instrument, sortKey: 'code', cell: (row) => row.code },
  {
    header: executions.inPeriod,
    sortKey: 'finishedInPeriod',
    kind: 'number',
    cell: (row) => row.finishedInPeriod,
  },
  { header: executions.toDate, sortKey: 'finishedToDate', kind: 'number', cell: (row) => row.finishedToDate },
];

function filtersFor(customers: Customers): Filter<'from' | 'to' | 'customerId'>[] {
  const choices = customers.map(({ id, name }) => ({ value: id, label: name }));
  return [
    ...periodFilters(12),
    {
      name: 'customerId',
      label: executions.customer,
      choices: [{ value: '', label: executions.allCustomers }, ...choices],
    },
  ];
}

function Counts({ partnerId, customers }: { partnerId: string; customers: Customers }): ReactNode {
  const filters = filtersFor(customers);
  const query = useFilters(filters);
  const params = { id: partnerId };
  const sorting = useSorting(executionSorts, newestFirst);
  const { sort, order } = sorting;
  const list = usePagedCall(licenceCalls.listExecutionCounts, { params, query: { ...query, sort, order } });
  const sums = list.query.data?.sums;

  return (
    <>
      <FilterBar filters={filters} values={query}>
        {Boolean(list.query.data?.total) && (
          <DownloadButton href={urlOf(licenceCalls.downloadExecutionCounts, { params, query })}>
            {executions.download}
          </DownloadButton>
        )}
      </FilterBar>
      {sums && (
        <Facts
          isProminent
          facts={[
            { label: executions.inPeriodSum, value: formatCount(sums.finishedInPeriod) },
            { label: executions.toDateSum, value: formatCount(sums.finishedToDate) },
          ]}
        />
      )}
      <PagedTable
        sorting={sorting}
        label={executions.table}
        list={list}
        columns={columns}
        empty={<EmptyState title={executions.empty}>{executions.emptyNext}</EmptyState>}
      />
      <Text size="sm" c="dimmed">
        {executions.legend}
      </Text>
    </>
  );
}

function ExecutionTable({ partnerId }: { partnerId: string }): ReactNode {
  return (
    <Loaded query={useCall(licenceCalls.listCustomerNames, { params: { id: partnerId } })}>
      {({ items }) => <Counts partnerId={partnerId} customers={items} />}
    </Loaded>
  );
}

export function ExecutionCountsPage(): ReactNode {
  return (
    <PartnerFrame title={executions.title}>
      {({ id }) => (
        <Panel>
          <ExecutionTable partnerId={id} />
        </Panel>
      )}
    </PartnerFrame>
  );
}
