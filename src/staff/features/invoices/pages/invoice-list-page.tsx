import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { invoiceCalls, type MonthRow, monthSorts } from '../../../../contract/invoices.ts';
import { formatMonth, monthAfter, monthOf } from '../../../../domain/invoices/months.ts';
import { formatInvoiceNumber, formatYen } from '../../../../domain/invoices/wording.ts';
import { tokyoDate } from '../../../../domain/time/tokyo.ts';
import { LinkButton, TextLink } from '../../../ui/buttons.tsx';
import { common } from '../../../ui/messages/common.ts';
import { EmptyState, Notice } from '../../../ui/notice.tsx';
import { PageTabs } from '../../../ui/page-tabs.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/frames.tsx';
import type { Column } from '../../../ui/table/data-table.tsx';
import { FilterBar } from '../../../ui/table/filter-bar.tsx';
import { type Filter, useFilters } from '../../../ui/table/filters.ts';
import { PagedTable, usePagedCall } from '../../../ui/table/paged-table.tsx';
import { useSorting } from '../../../ui/table/sorting.ts';
import { IssuerForm } from '../issuer-form.tsx';
import { invoices } from '../messages.ts';
import { invoicePaths } from '../paths.ts';
import { PriceTable } from '../price-table.tsx';
import { Downloads, StateTag } from '../state-and-downloads.tsx';

const monthsOffered = 120;

function monthFilters(): Filter<'month' | 'search'>[] {
  const initial = monthOf(tokyoDate(new Date()));
  const months = Array.from({ length: monthsOffered }, (_, index) => monthAfter(initial, -index));
  const choices = months.map((value) => ({ value, label: formatMonth(value) }));
  return [
    { name: 'month', label: invoices.month, choices, initial },
    { name: 'search', label: invoices.partner },
  ];
}

function numberLink({ id, partnerId, number }: MonthRow): ReactNode {
  if (number === null) return common.blank;
  return <TextLink to={invoicePaths.invoice(partnerId, id)}>{formatInvoiceNumber(number)}</TextLink>;
}

function columnsFor(month: string): Column<MonthRow>[] {
  const actions = ({ id, partnerId, number }: MonthRow): ReactNode =>
    number === null ? (
      <LinkButton to={invoicePaths.draft(partnerId, month)}>{invoices.openDraft}</LinkButton>
    ) : (
      <Downloads id={id} />
    );

  return [
    { header: invoices.partner, sortKey: 'partnerName', kind: 'name', cell: (row) => row.partnerName },
    { header: invoices.state, sortKey: 'state', cell: (row) => <StateTag state={row.state} /> },
    { header: invoices.number, sortKey: 'number', cell: numberLink },
    {
      header: invoices.billedCount,
      sortKey: 'billedCount',
      kind: 'number',
      cell: (row) => row.billedCount ?? common.blank,
    },
    {
      header: invoices.total,
      sortKey: 'total',
      kind: 'number',
      cell: ({ total }) => (total === null ? common.blank : formatYen(total)),
    },
    { header: invoices.usedCount, sortKey: 'usedCount', kind: 'number', cell: (row) => row.usedCount },
    { header: common.actions, kind: 'actions', cell: actions },
  ];
}

function MonthTable(): ReactNode {
  const filters = monthFilters();
  const query = useFilters(filters);
  const sorting = useSorting(monthSorts, { sort: 'partnerName', order: 'asc' });
  const { sort, order } = sorting;
  const list = usePagedCall(invoiceCalls.listMonthInvoices, { query: { ...query, sort, order } });
  const otherMonths = list.query.data?.unbilledMonths.filter((month) => month !== query.month) ?? [];

  return (
    <>
      <FilterBar filters={filters} values={query} />
      {otherMonths.length > 0 && (
        <Notice
          tone="warning"
          action={
            <Group>
              {otherMonths.map((month) => (
                <TextLink key={month} to={invoicePaths.month(month)}>
                  {formatMonth(month)}
                </TextLink>
              ))}
            </Group>
          }
        >
          {invoices.otherMonths}
        </Notice>
      )}
      <PagedTable
        sorting={sorting}
        label={invoices.monthTable(formatMonth(query.month))}
        list={list}
        columns={columnsFor(query.month)}
        empty={<EmptyState title={invoices.monthEmpty}>{invoices.monthEmptyNext}</EmptyState>}
      />
      <Text size="sm" c="dimmed">
        {invoices.legend}
      </Text>
    </>
  );
}

export function InvoiceListPage(): ReactNode {
  return (
    <AdminFrame title={invoices.list}>
      <Panel>
        <PageTabs
          tabs={[
            { id: 'month', label: invoices.monthTab, content: <MonthTable /> },
            { id: 'prices', label: invoices.pricesTab, content: <PriceTable /> },
            { id: 'issuer', label: invoices.issuerTab, content: <IssuerForm /> },
          ]}
        />
      </Panel>
    </AdminFrame>
  );
}
