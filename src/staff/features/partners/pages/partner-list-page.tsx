import { Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { partnerCalls } from '../../../../contract/partners.ts';
import { LinkButton, TextLink } from '../../../ui/buttons.tsx';
import { common } from '../../../ui/messages/common.ts';
import { companies } from '../../../ui/messages/companies.ts';
import { EmptyState } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { AdminButtons } from '../../../ui/shell/admin-buttons.tsx';
import { AdminFrame } from '../../../ui/shell/frames.tsx';
import { stockColumns } from '../../../ui/table/cells.tsx';
import { FilterBar } from '../../../ui/table/filter-bar.tsx';
import { useFilters } from '../../../ui/table/filters.ts';
import { PagedTable, usePagedCall } from '../../../ui/table/paged-table.tsx';
import { customerPaths } from '../../customers/paths.ts';
import { filePaths } from '../../files/paths.ts';
import { TopicStrip } from '../../home/topic-strip.tsx';
import { licencePaths } from '../../licences/paths.ts';
import classes from '../first-steps.module.css';
import { partners } from '../messages.ts';
import { partnerPaths } from '../paths.ts';

/** The first steps, which the admin of a fresh system sees in place of the partner list. */
function FirstSteps(): ReactNode {
  const { title, lead, steps, start } = partners.firstSteps;

  return (
    <div>
      <Title order={2}>{title}</Title>
      <Text mt="xs">{lead}</Text>
      <ol className={classes.steps}>
        {steps.map((step) => (
          <li key={step.title}>
            <strong>{step.title}</strong>
            {step.text}
          </li>
        ))}
      </ol>
      <LinkButton variant="filled" to={partnerPaths.add}>
        {start}
      </LinkButton>
    </div>
  );
}

const filters = [{ name: 'search' as const, label: companies.search }];

function PartnerTable(): ReactNode {
  const query = useFilters(filters);
  const list = usePagedCall(partnerCalls.listPartners, { query });
  if (list.query.data?.total === 0 && !query.search && !list.query.isPlaceholderData) return <FirstSteps />;

  return (
    <>
      <FilterBar filters={filters} values={query} hasSearchButton />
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

export function PartnerListPage(): ReactNode {
  return (
    <AdminFrame title={partners.list}>
      <AdminButtons />
      <TopicStrip />
      <Panel>
        <PartnerTable />
      </Panel>
    </AdminFrame>
  );
}
