import type { ReactNode } from 'react';
import { logCalls } from '../../../../contract/logs.ts';
import { formatDateTime } from '../../../../domain/time/tokyo.ts';
import { common } from '../../../ui/messages/common.ts';
import { EmptyState } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/frames.tsx';
import { FilterBar } from '../../../ui/table/filter-bar.tsx';
import { type Filter, periodFilters, useFilters } from '../../../ui/table/filters.ts';
import { PagedTable, usePagedCall } from '../../../ui/table/paged-table.tsx';
import { useTimeSorting } from '../../../ui/table/sorting.ts';
import { logs } from '../messages.ts';

export function PdfLogPage(): ReactNode {
  const filters: Filter<'company' | 'test' | 'from' | 'to'>[] = [
    { name: 'company', label: logs.company },
    { name: 'test', label: logs.testName },
    ...periodFilters(1),
  ];
  const values = useFilters(filters);
  const sorting = useTimeSorting();
  const list = usePagedCall(
    logCalls.listPdfLog,
    { query: { ...values, order: sorting.order } },
    { pageSize: 10 },
  );

  return (
    <AdminFrame title={logs.pdf.title}>
      <Panel>
        <FilterBar filters={filters} values={values} />
        <PagedTable
          sorting={sorting}
          list={list}
          label={logs.pdf.title}
          empty={<EmptyState title={logs.noMatch}>{logs.noMatchNext}</EmptyState>}
          columns={[
            { header: logs.partner, kind: 'text', cell: (row) => row.partnerName ?? common.blank },
            { header: logs.customer, kind: 'text', cell: (row) => row.customerName ?? common.blank },
            { header: logs.testName, kind: 'text', cell: (row) => row.testName ?? common.blank },
            {
              header: logs.examineeLoginId,
              cell: (row) => logs.firstOf(row.examineeLoginId ?? common.blank, row.examineeCount),
            },
            {
              header: logs.pdf.report,
              kind: 'text',
              cell: (row) => row.reportNames.join('、') || common.blank,
            },
            { header: logs.address, cell: (row) => row.address ?? common.blank },
            { header: logs.pdf.at, sortKey: 'createdAt', cell: (row) => formatDateTime(row.at) },
          ]}
        />
      </Panel>
    </AdminFrame>
  );
}
