import { Button, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type CompanyQuotas, quotaCalls, quotaSorts } from '../../../contract/quotas.ts';
import { quotaKinds } from '../../../domain/quotas/quotas.ts';
import { common, filterBar } from '../../ui/messages/common.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { NotedCell } from '../../ui/table/cells.tsx';
import type { Column } from '../../ui/table/data-table.tsx';
import { FilterBar } from '../../ui/table/filter-bar.tsx';
import { useFilters } from '../../ui/table/filters.ts';
import { PagedTable, usePagedCall } from '../../ui/table/paged-table.tsx';
import { useSorting } from '../../ui/table/sorting.ts';
import { LimitsDialog } from './limits-dialog.tsx';
import { quotas as texts } from './messages.ts';
import { Meter } from './quota-panels.tsx';

const filters = [{ name: 'search' as const, label: texts.company }];

const columns: Column<CompanyQuotas>[] = [
  {
    header: texts.company,
    sortKey: 'name',
    kind: 'name',
    cell: ({ kind, name, partnerName }) => (
      <NotedCell note={kind === 'partner' ? texts.partner : texts.customerOf(partnerName)}>{name}</NotedCell>
    ),
  },
  ...quotaKinds.map((kind) => ({
    header: texts.headers[kind],
    sortKey: kind,
    firstOrder: 'desc' as const,
    cell: ({ quotas }: CompanyQuotas) => <Meter kind={kind} quotas={quotas} />,
  })),
];

export function QuotaTable(): ReactNode {
  const query = useFilters(filters);
  const sorting = useSorting(quotaSorts, { sort: 'headroom', order: 'asc' });
  const { sort, order } = sorting;
  const list = usePagedCall(quotaCalls.listQuotas, { query: { ...query, sort, order } });
  const [edited, setEdited] = useState<CompanyQuotas>();

  const actions: Column<CompanyQuotas> = {
    header: common.actions,
    kind: 'actions',
    cell: (row) => (
      <Button
        size="sm"
        variant="default"
        aria-label={texts.changeOf(row.name)}
        onClick={() => setEdited(row)}
      >
        {texts.change}
      </Button>
    ),
  };

  return (
    <>
      <FilterBar filters={filters} values={query} />
      <PagedTable
        sorting={sorting}
        list={list}
        label={texts.title}
        empty={
          <EmptyState title={texts.noMatch}>
            {query.search ? filterBar.noMatchNext : texts.noneYet}
          </EmptyState>
        }
        columns={[...columns, actions]}
      />
      <Text size="sm" c="dimmed">
        {texts.aboutList}
      </Text>
      {edited && (
        <LimitsDialog company={edited} quotas={edited.quotas} onClose={() => setEdited(undefined)} />
      )}
    </>
  );
}
