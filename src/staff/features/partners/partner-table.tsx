import type { ReactNode } from 'react';
import { partnerCalls } from '../../../contract/partners.ts';
import { LinkButton, TextLink } from '../../ui/buttons.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { common } from '../../ui/messages/common.ts';
import { companies } from '../../ui/messages/companies.ts';
import { stockColumns } from '../../ui/table/count-columns.ts';
import { FilterBar } from '../../ui/table/filter-bar.tsx';
import { useFilters } from '../../ui/table/filters.ts';
import { PagedTable } from '../../ui/table/paged-table.tsx';
import { usePagedCall } from '../../ui/table/use-paged-call.ts';
import { customerPaths } from '../customers/paths.ts';
import { filePaths } from '../files/paths.ts';
import { licencePaths } from '../licences/paths.ts';
import { FirstSteps } from './first-steps.tsx';
import { partners } from './messages.ts';
import { partnerPaths } from './paths.ts';

const filters = [{ name: 'search' as const, label: companies.search }];

export function PartnerTable(): ReactNode {
  const query = useFilters(filters);
  const list = usePagedCall(partnerCalls.listPartners, { query });
  if (list.query.data?.total === 0 && !query.search && !list.query.isPlaceholderData) return <FirstSteps />;

  return (
    <>
      <FilterBar filters={filters} values={query} />
      <PagedTable
        list={list}
        label={partners.list}
        empty={<EmptyState title={companies.noMatches}>{companies.noMatchesNext}</EmptyState>}
        columns={[
          {
            header: companies.name,
            kind: 'name',
            cell: ({ id, name }) => <TextLink to={customerPaths.list(id)}>{name}</TextLink>,
          },
          ...stockColumns,
          {
            header: common.actions,
            kind: 'actions',
            cell: ({ id }) => (
              <>
                <LinkButton size="sm" to={customerPaths.list(id)}>
                  {partners.customers}
                </LinkButton>
                <LinkButton size="sm" to={partnerPaths.edit(id)}>
                  {companies.update}
                </LinkButton>
                <LinkButton size="sm" to={filePaths.attachments(id)}>
                  {companies.attach}
                </LinkButton>
                <LinkButton size="sm" to={licencePaths.stock(id)}>
                  {partners.stock}
                </LinkButton>
              </>
            ),
          },
        ]}
      />
    </>
  );
}
