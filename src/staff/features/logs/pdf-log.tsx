import type { ReactNode } from 'react';
import { logCalls } from '../../../contract/logs.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { common } from '../../ui/messages/common.ts';
import { FilterBar } from '../../ui/table/filter-bar.tsx';
import { type Filter, useFilters } from '../../ui/table/filters.ts';
import { PagedTable } from '../../ui/table/paged-table.tsx';
import { usePagedCall } from '../../ui/table/use-paged-call.ts';
import { lastMonthFilters } from './last-month.ts';
import { logs } from './messages.ts';

export function PdfLog(): ReactNode {
  const filters: Filter<'company' | 'test' | 'from' | 'to'>[] = [
    { name: 'company', label: logs.company },
    { name: 'test', label: logs.testName },
    ...lastMonthFilters(),
  ];
  const values = useFilters(filters);
  const list = usePagedCall(logCalls.listPdfLog, { query: values }, { pageSize: 10 });

  return (
    <>
      <FilterBar filters={filters} values={values} />
      <PagedTable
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
          { header: logs.pdf.at, cell: (row) => formatDateTime(row.at) },
        ]}
      />
    </>
  );
}
