import { Button, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Navigate } from 'react-router';
import { customerCalls } from '../../../../contract/customers.ts';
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
import { Tag } from '../../../ui/tag.tsx';
import { filePaths } from '../../files/paths.ts';
import { TopicStrip } from '../../home/topic-strip.tsx';
import { licences } from '../../licences/messages.ts';
import { StockTable } from '../../licences/stock-table.tsx';
import { NewsPanel } from '../../news/news-panel.tsx';
import { testPaths } from '../../tests/paths.ts';
import { DeleteCustomerDialog, type DeletionTarget } from '../delete-customer-dialog.tsx';
import { customers } from '../messages.ts';
import { customerPaths } from '../paths.ts';

const filters = [{ name: 'search' as const, label: companies.search }];

function CustomerTable({ partnerId }: { partnerId: string }): ReactNode {
  const can = useCan();
  const [target, setTarget] = useState<DeletionTarget>();
  const query = useFilters(filters);
  const list = usePagedCall(customerCalls.listCustomers, { params: { id: partnerId }, query });

  const { error, isLoadingError } = list.query;
  if (isLoadingError && error?.problem?.code === 'internal_error')
    return <Navigate to={shellPaths.error} replace />;

  const actionsOf = (customer: DeletionTarget): ReactNode => (
    <>
      <LinkButton size="sm" to={testPaths.list(customer.id)}>
        {customers.tests}
      </LinkButton>
      {can('customers.manage') && (
        <>
          <LinkButton size="sm" to={customerPaths.edit(partnerId, customer.id)}>
            {companies.update}
          </LinkButton>
          <Button size="sm" variant="default" onClick={() => setTarget(customer)}>
            {customers.deletion.open}
          </Button>
        </>
      )}
      {can('partnerFiles.manage') && (
        <LinkButton size="sm" to={filePaths.attachments(partnerId, customer.id)}>
          {companies.attach}
        </LinkButton>
      )}
    </>
  );

  return (
    <Stack gap="lg">
      <FilterBar filters={filters} values={query} />
      <PagedTable
        list={list}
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
    <PartnerFrame title={customers.list}>
      {({ id }) => (
        <>
          <TopicStrip />
          <NewsPanel />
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
