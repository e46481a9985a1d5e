import { Checkbox, Input, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { accountCalls } from '../../../contract/accounts.ts';
import { useAction } from '../../ui/api/use-call.ts';
import { LinkButton } from '../../ui/buttons.tsx';
import { common } from '../../ui/messages/common.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { FilterBar } from '../../ui/table/filter-bar.tsx';
import { type Filter, useFilters } from '../../ui/table/filters.ts';
import { PagedTable, usePagedCall } from '../../ui/table/paged-table.tsx';
import { accounts } from './messages.ts';

const texts = accounts.viewer;
const filters: Filter<'search'>[] = [{ name: 'search', label: texts.search }];

interface AssignmentProps {
  viewerId: string;
  test: { id: string; name: string; isAssigned: boolean };
}

/** A test's checkbox for a viewer. It grants access to personal data, so it shows only what the server has stored. */
function Assignment({ viewerId, test }: AssignmentProps): ReactNode {
  const action = useAction(test.isAssigned ? accountCalls.unassignTest : accountCalls.assignTest);
  return (
    <>
      <Checkbox
        size="sm"
        label={test.name}
        checked={test.isAssigned}
        aria-busy={action.isPending}
        onChange={() => action.mutate({ params: { id: viewerId, testId: test.id } })}
      />
      {action.error && <Input.Error role="alert">{action.error.message}</Input.Error>}
    </>
  );
}

export function ViewerTests({
  viewerId,
  showsCustomer,
}: {
  viewerId: string;
  showsCustomer: boolean;
}): ReactNode {
  const { pathname } = useLocation();
  const query = useFilters(filters);
  const list = usePagedCall(accountCalls.listViewerTests, { params: { id: viewerId }, query });
  const viewerName = list.query.data?.viewerName;

  return (
    <Panel
      title={viewerName ? texts.title(viewerName) : texts.label}
      actions={<LinkButton to={pathname}>{common.backToList}</LinkButton>}
    >
      <Text>{texts.lead}</Text>
      <FilterBar filters={filters} values={query} />
      <PagedTable
        list={list}
        label={texts.label}
        empty={<EmptyState title={texts.empty}>{texts.emptyNext}</EmptyState>}
        columns={[
          {
            header: texts.test,
            kind: 'name',
            cell: (test) => <Assignment viewerId={viewerId} test={test} />,
          },
          {
            header: texts.customer,
            kind: 'text',
            cell: (test) => test.customerName,
            isHidden: !showsCustomer,
          },
          { header: texts.period, cell: common.period },
        ]}
      />
    </Panel>
  );
}
