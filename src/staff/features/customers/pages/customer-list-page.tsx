import { Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Navigate } from 'react-router';
import { customerCalls, customerSorts } from '../../../../contract/customers.ts';
import { RowActions } from '../../../ui/actions.tsx';
import { useCan } from '../../../ui/api/session.ts';
import { LinkButton, TextLink } from '../../../ui/buttons.tsx';
import { common } from '../../../ui/messages/common.ts';
import { companies } from '../../../ui/messages/companies.ts';
import { EmptyState } from '../../../ui/notice.tsx';
import { PageTabs } from '../../../ui/page-tabs.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { PartnerFrame } from '../../../ui/shell/frames.tsx';
import { shellPaths } from '../../../ui/shell/paths.ts';
import { usageColumns } from '../../../ui/table/cells.tsx';
import { FilterBar } from '../../../ui/table/filter-bar.tsx';
import { useFilters } from '../../../ui/table/filters.ts';
import { PagedTable, usePagedCall } from '../../../ui/table/paged-table.tsx';
import { newestFirst, useSorting } from '../../../ui/table/sorting.ts';
import { Tag } from '../../../ui/tag.tsx';
import { filePaths } from '../../files/paths.ts';
import { FigureSummary } from '../../home/figure-summary.tsx';
import { TopicStrip } from '../../home/topic-strip.tsx';
import { licences } from '../../licences/messages.ts';
import { StockTable } from '../../licences/stock-table.tsx';
import { NewsHeadline } from '../../news/news-panel.tsx';
import { testPaths } from '../../tests/paths.ts';
import { DeleteCustomerDialog, type DeletionTarget } from '../delete-customer-dialog.tsx';
import { customers } from '../messages.ts';
import { customerPaths } from '../paths.ts';

const filters = [{ name: 'search' as const, label: companies.search }];

function CustomerTable({ partnerId }: { partnerId: string }): ReactNode {
  const can = useCan();
  const [target, setTarget] = useState<DeletionTarget>();
  const sorting = useSorting(customerSorts, newestFirst);
  const { sort, order } = sorting;
  const query = useFilters(filters);
  const list = usePagedCall(customerCalls.listCustomers, {
    params: { id: partnerId },
    query: { ...query, sort, order },
  });

  const { error, isLoadingError } = list.query;
  if (isLoadingError && error?.problem?.code === 'internal_error')
    return <Navigate to={shellPaths.error} replace />;

  const actionsOf = (customer: DeletionTarget): ReactNode => (
    <RowActions
      subject={customer.name}
      buttons={[
        { label: customers.tests, to: testPaths.list(customer.id) },
        {
          label: companies.update,
          to: customerPaths.edit(partnerId, customer.id),
          isHidden: !can('customers.manage'),
        },
      ]}
      menu={[
        {
          label: companies.attach,
          to: filePaths.attachments(partnerId, customer.id),
          isHidden: !can('partnerFiles.manage'),
        },
        {
          label: customers.deletion.open,
          onClick: () => setTarget(customer),
          isDestructive: true,
          isHidden: !can('customers.manage'),
        },
      ]}
    />
  );

  return (
    <Stack gap="sm">
      <FilterBar filters={filters} values={query}>
        {can('customers.manage') && (
          <LinkButton variant="filled" to={customerPaths.add(partnerId)}>
            {customers.addAction}
          </LinkButton>
        )}
      </FilterBar>
      <PagedTable
        list={list}
        sorting={sorting}
        label={customers.list}
        empty={
          query.search ? (
            <EmptyState title={companies.noMatches}>{companies.noMatchesNext}</EmptyState>
          ) : (
            <EmptyState title={customers.empty}>{can('customers.manage') && customers.emptyNext}</EmptyState>
          )
        }
        columns={[
          {
            header: companies.name,
            kind: 'name',
            sortKey: 'name',
            cell: ({ id, name, isVisible }) => (
              <>
                <TextLink to={testPaths.list(id)}>{name}</TextLink>{' '}
                {!isVisible && <Tag>{customers.hidden}</Tag>}
              </>
            ),
          },
          ...usageColumns,
          { header: common.actions, kind: 'actions', cell: actionsOf },
        ]}
      />
      {target && <DeleteCustomerDialog customer={target} onClose={() => setTarget(undefined)} />}
    </Stack>
  );
}

export function CustomerListPage(): ReactNode {
  const can = useCan();

  return (
    <PartnerFrame title={customers.list} actions={<FigureSummary />}>
      {({ id }) => (
        <>
          <TopicStrip>
            <NewsHeadline />
          </TopicStrip>
          <Panel>
            <PageTabs
              tabs={[
                { id: 'customers', label: customers.list, content: <CustomerTable partnerId={id} /> },
                {
                  id: 'licences',
                  label: licences.tab,
                  content: <StockTable partnerId={id} />,
                  isHidden: !can('licences.read'),
                },
              ]}
            />
          </Panel>
        </>
      )}
    </PartnerFrame>
  );
}
