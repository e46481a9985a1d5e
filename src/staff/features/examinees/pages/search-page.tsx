import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { examineeCalls, searchSorts } from '../../../../contract/examinees.ts';
import { formatDateTime } from '../../../../domain/time/tokyo.ts';
import { useCan, useUser } from '../../../ui/api/session.ts';
import { TextLink } from '../../../ui/buttons.tsx';
import { common, filterBar, statusLabels } from '../../../ui/messages/common.ts';
import { EmptyState, Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { ownCrumbs } from '../../../ui/shell/frames.tsx';
import { Page } from '../../../ui/shell/page.tsx';
import { NotedCell } from '../../../ui/table/cells.tsx';
import { FilterBar } from '../../../ui/table/filter-bar.tsx';
import { datePartFilters, type Filter, isFiltered, useFilters } from '../../../ui/table/filters.ts';
import { usePagedCall } from '../../../ui/table/paged-table.tsx';
import { useSorting } from '../../../ui/table/sorting.ts';
import { paper } from '../../paper/messages.ts';
import { NameCell } from '../cells.tsx';
import { AccessLogButton } from '../examinee-buttons.tsx';
import { examinees } from '../messages.ts';
import { examineePaths } from '../paths.ts';
import { PeopleTable } from '../people-table.tsx';

const texts = examinees.search;

const allFilters: Filter<'loginId' | 'customer' | 'name' | 'year' | 'month' | 'day'>[] = [
  { name: 'loginId', label: examinees.loginId },
  { name: 'customer', label: texts.customer },
  { name: 'name', label: texts.name },
  ...datePartFilters,
];

function ExamineeSearch(): ReactNode {
  const can = useCan();
  const { partnerId, customerId } = useUser();
  const filters = allFilters.filter(({ name }) => name !== 'customer' || !customerId);
  const values = useFilters(filters);
  const sorting = useSorting(searchSorts, { sort: 'testedAt', order: 'desc' });
  const { sort, order } = sorting;
  const list = usePagedCall(examineeCalls.searchExaminees, { query: { ...values, sort, order } });
  const { data } = list.query;

  return (
    <>
      <FilterBar filters={filters} values={values} />
      {data?.hasMore && <Notice tone="info">{texts.hasMore(data.total)}</Notice>}
      <PeopleTable
        isStacked
        sorting={sorting}
        list={list}
        label={texts.title}
        empty={
          <EmptyState title={examinees.noMatch}>
            {isFiltered(values) ? filterBar.noMatchNext : examinees.nobodyYet}
          </EmptyState>
        }
        columns={[
          {
            header: texts.testName,
            sortKey: 'testName',
            kind: 'text',
            cell: (row) => (
              <TextLink to={examineePaths.list(row.customerId, row.testId)}>{row.testName}</TextLink>
            ),
          },
          {
            header: examinees.loginId,
            sortKey: 'loginId',
            cell: (row) => (
              <Text size="sm" ff="monospace">
                {row.loginId || common.blank}
              </Text>
            ),
          },
          {
            header: texts.customer,
            sortKey: 'customerName',
            kind: 'text',
            isHidden: Boolean(customerId),
            cell: (row) => row.customerName,
          },
          {
            header: texts.partner,
            sortKey: 'partnerName',
            kind: 'text',
            isHidden: Boolean(partnerId),
            cell: (row) => row.partnerName,
          },
          {
            header: examinees.name,
            sortKey: 'name',
            kind: 'name',
            cell: (row) => (
              <NameCell
                examinee={row}
                profilePath={examineePaths.profile(row.customerId, row.testId, row.id)}
              />
            ),
          },
          {
            header: texts.testedAt,
            sortKey: 'testedAt',
            firstOrder: 'desc',
            cell: ({ testedAt, status, isPaper }) =>
              testedAt ? (
                <NotedCell note={statusLabels[status]}>
                  {isPaper ? paper.satOn(testedAt) : formatDateTime(testedAt)}
                </NotedCell>
              ) : (
                statusLabels[status]
              ),
          },
          {
            header: common.actions,
            kind: 'actions',
            isHidden: !can('logs.read'),
            cell: (row) => <AccessLogButton examineeId={row.id} size="sm" />,
          },
        ]}
      />
    </>
  );
}

export function SearchPage(): ReactNode {
  const user = useUser();

  return (
    <Page title={examinees.search.title} crumbs={ownCrumbs(user)}>
      <Panel>
        <ExamineeSearch />
      </Panel>
    </Page>
  );
}
