import { Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { partnerCalls, partnerSorts } from '../../../../contract/partners.ts';
import { RowActions } from '../../../ui/actions.tsx';
import { LinkButton, TextLink } from '../../../ui/buttons.tsx';
import { common } from '../../../ui/messages/common.ts';
import { companies } from '../../../ui/messages/companies.ts';
import { EmptyState } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { AdminButtons } from '../../../ui/shell/admin-buttons.tsx';
import { AdminFrame } from '../../../ui/shell/frames.tsx';
import { Steps } from '../../../ui/steps.tsx';
import { stockColumns } from '../../../ui/table/cells.tsx';
import { FilterBar } from '../../../ui/table/filter-bar.tsx';
import { useFilters } from '../../../ui/table/filters.ts';
import { PagedTable, usePagedCall } from '../../../ui/table/paged-table.tsx';
import { newestFirst, useSorting } from '../../../ui/table/sorting.ts';
import { customerPaths } from '../../customers/paths.ts';
import { filePaths } from '../../files/paths.ts';
import { FigureSummary } from '../../home/figure-summary.tsx';
import { TopicStrip } from '../../home/topic-strip.tsx';
import { licencePaths } from '../../licences/paths.ts';
import { partners } from '../messages.ts';
import { partnerPaths } from '../paths.ts';

/** The first steps, which the admin of a fresh system sees in place of the partner list. */
function FirstSteps(): ReactNode {
  const { title, lead, steps, start } = partners.firstSteps;

  return (
    <div>
      <Title order={2}>{title}</Title>
      <Text mt="xs">{lead}</Text>
      <Steps steps={steps} />
      <LinkButton variant="filled" to={partnerPaths.add}>
        {start}
      </LinkButton>
    </div>
  );
}

const filters = [{ name: 'search' as const, label: companies.search }];

function PartnerTable(): ReactNode {
  const query = useFilters(filters);
  const sorting = useSorting(partnerSorts, newestFirst);
  const { sort, order } = sorting;
  const list = usePagedCall(partnerCalls.listPartners, { query: { ...query, sort, order } });
  if (list.query.data?.total === 0 && !query.search && !list.query.isPlaceholderData) return <FirstSteps />;

  return (
    <Stack gap="xs">
      <FilterBar filters={filters} values={query} hasSearchButton>
        <LinkButton variant="filled" to={partnerPaths.add}>
          {partners.addAction}
        </LinkButton>
      </FilterBar>
      <PagedTable
        list={list}
        sorting={sorting}
        label={partners.list}
        empty={<EmptyState title={companies.noMatches}>{companies.noMatchesNext}</EmptyState>}
        columns={[
          {
            header: companies.name,
            kind: 'name',
            sortKey: 'name',
            cell: ({ id, name }) => <TextLink to={customerPaths.list(id)}>{name}</TextLink>,
          },
          ...stockColumns,
          {
            header: common.actions,
            kind: 'actions',
            cell: ({ id, name }) => (
              <RowActions
                subject={name}
                buttons={[
                  { label: partners.customers, to: customerPaths.list(id) },
                  { label: companies.update, to: partnerPaths.edit(id) },
                ]}
                menu={[
                  { label: companies.attach, to: filePaths.attachments(id) },
                  { label: partners.stock, to: licencePaths.stock(id) },
                ]}
              />
            ),
          },
        ]}
      />
    </Stack>
  );
}

export function PartnerListPage(): ReactNode {
  return (
    <AdminFrame title={partners.list} actions={<FigureSummary />}>
      <AdminButtons />
      <TopicStrip />
      <Panel>
        <PartnerTable />
      </Panel>
    </AdminFrame>
  );
}
