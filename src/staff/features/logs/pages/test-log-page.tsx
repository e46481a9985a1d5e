import type { ReactNode } from 'react';
import { logCalls } from '../../../../contract/logs.ts';
import { formatDateTime } from '../../../../domain/time/tokyo.ts';
import { EmptyState } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/frames.tsx';
import { FilterBar } from '../../../ui/table/filter-bar.tsx';
import { datePartFilters, type Filter, isFiltered, useFilters } from '../../../ui/table/filters.ts';
import { PagedTable, usePagedCall } from '../../../ui/table/paged-table.tsx';
import { useTimeSorting } from '../../../ui/table/sorting.ts';
import { logs } from '../messages.ts';

const filters: Filter<'company' | 'year' | 'month' | 'day'>[] = [
  { name: 'company', label: logs.company },
  ...datePartFilters,
];

export function TestLogPage(): ReactNode {
  const values = useFilters(filters);
  const sorting = useTimeSorting();
  const list = usePagedCall(
    logCalls.listTestLog,
    { query: { ...values, order: sorting.order } },
    { pageSize: 10 },
  );

  return (
    <AdminFrame title={logs.tests.title}>
      <Panel>
        <FilterBar filters={filters} values={values} />
        <PagedTable
          sorting={sorting}
          list={list}
          label={logs.tests.title}
          empty={
            <EmptyState title={logs.noMatch}>
              {isFiltered(values) ? logs.noMatchNext : logs.tests.noneYet}
            </EmptyState>
          }
          columns={[
            { header: logs.partner, kind: 'text', cell: (row) => row.partnerName },
            { header: logs.customer, kind: 'text', cell: (row) => row.customerName },
            { header: logs.tests.instrument, cell: (row) => row.code },
            { header: logs.tests.count, kind: 'number', cell: (row) => logs.tests.change(row.quantity) },
            { header: logs.tests.at, sortKey: 'createdAt', cell: (row) => formatDateTime(row.at) },
            { header: logs.testName, kind: 'text', cell: (row) => row.testName },
          ]}
        />
      </Panel>
    </AdminFrame>
  );
}
