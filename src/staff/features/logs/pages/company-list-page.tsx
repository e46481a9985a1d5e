import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { companySorts, type ListedCompany, logCalls } from '../../../../contract/logs.ts';
import { LinkButton, TextLink } from '../../../ui/buttons.tsx';
import { common, filterBar } from '../../../ui/messages/common.ts';
import { EmptyState } from '../../../ui/notice.tsx';
import { PageTabs } from '../../../ui/page-tabs.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/frames.tsx';
import { NotedCell } from '../../../ui/table/cells.tsx';
import type { Column } from '../../../ui/table/data-table.tsx';
import { FilterBar } from '../../../ui/table/filter-bar.tsx';
import { type Filter, isFiltered, useFilters } from '../../../ui/table/filters.ts';
import { PagedTable, usePagedCall } from '../../../ui/table/paged-table.tsx';
import { useSorting } from '../../../ui/table/sorting.ts';
import { Tag } from '../../../ui/tag.tsx';
import { customerPaths } from '../../customers/paths.ts';
import { partnerPaths } from '../../partners/paths.ts';
import { quotas } from '../../quotas/messages.ts';
import { QuotaTable } from '../../quotas/quota-table.tsx';
import { testPaths } from '../../tests/paths.ts';
import { logs } from '../messages.ts';

const texts = logs.companies;

const kindChoices = Object.entries({ '': filterBar.any, ...texts.kinds }).map(([value, label]) => ({
  value,
  label,
}));

const filters: Filter<'search' | 'kind'>[] = [
  { name: 'search', label: texts.search },
  { name: 'kind', label: texts.kind, choices: kindChoices },
];

function pathsOf({ id, kind, partnerId }: ListedCompany): { home: string; edit: string } {
  return kind === 'partner'
    ? { home: customerPaths.list(id), edit: partnerPaths.edit(id) }
    : { home: testPaths.list(id), edit: customerPaths.edit(partnerId, id) };
}

const columns: Column<ListedCompany>[] = [
  {
    header: texts.name,
    sortKey: 'name',
    kind: 'name',
    cell: (row) => <TextLink to={pathsOf(row).home}>{row.name}</TextLink>,
  },
  {
    header: texts.kind,
    sortKey: 'kind',
    cell: (row) => (
      <Group gap="xs" wrap="nowrap">
        <Tag tone={row.kind === 'partner' ? 'info' : 'neutral'}>{texts.kinds[row.kind]}</Tag>
        {!row.isVisible && <Tag tone="warning">{texts.hidden}</Tag>}
      </Group>
    ),
  },
  {
    header: logs.partner,
    sortKey: 'partnerName',
    kind: 'text',
    cell: (row) =>
      row.kind === 'partner' ? (
        common.blank
      ) : (
        <TextLink to={customerPaths.list(row.partnerId)}>{row.partnerName}</TextLink>
      ),
  },
  {
    header: texts.contact,
    sortKey: 'contactName',
    kind: 'text',
    cell: (row) => <NotedCell note={row.contactEmail}>{row.contactName}</NotedCell>,
  },
  {
    header: common.actions,
    kind: 'actions',
    cell: (row) => (
      <LinkButton size="sm" to={pathsOf(row).edit}>
        {texts.edit}
      </LinkButton>
    ),
  },
];

function CompanyList(): ReactNode {
  const values = useFilters(filters);
  const sorting = useSorting(companySorts, { sort: 'partnerName', order: 'asc' });
  const { sort, order } = sorting;
  const list = usePagedCall(logCalls.listCompanies, { query: { ...values, sort, order } });

  return (
    <>
      <FilterBar filters={filters} values={values} />
      <PagedTable
        sorting={sorting}
        list={list}
        label={texts.title}
        empty={
          <EmptyState title={texts.noMatch}>
            {isFiltered(values) ? filterBar.noMatchNext : texts.noneYet}
          </EmptyState>
        }
        columns={columns}
      />
    </>
  );
}

export function CompanyListPage(): ReactNode {
  return (
    <AdminFrame title={logs.companies.title}>
      <Panel>
        <PageTabs
          tabs={[
            { id: 'companies', label: quotas.companiesTab, content: <CompanyList /> },
            { id: 'quotas', label: quotas.title, content: <QuotaTable /> },
          ]}
        />
      </Panel>
    </AdminFrame>
  );
}
