import { Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { testCalls, testSorts } from '../../../contract/tests.ts';
import type { Ability } from '../../../domain/access/abilities.ts';
import { useCan } from '../../ui/api/session.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { LinkButton, TextLink } from '../../ui/buttons.tsx';
import { common, counts, filterBar } from '../../ui/messages/common.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { Steps } from '../../ui/steps.tsx';
import { NotedCell, PeriodCell } from '../../ui/table/cells.tsx';
import { FilterBar } from '../../ui/table/filter-bar.tsx';
import { useFilters } from '../../ui/table/filters.ts';
import { PagedTable, usePagedCall } from '../../ui/table/paged-table.tsx';
import { newestFirst, useSorting } from '../../ui/table/sorting.ts';
import { Tag } from '../../ui/tag.tsx';
import { applications } from '../applications/messages.ts';
import { applicationPaths } from '../applications/paths.ts';
import { examineePaths } from '../examinees/paths.ts';
import { tests } from './messages.ts';
import { testPaths } from './paths.ts';
import { TestActions } from './test-actions.tsx';
import { PeriodTag } from './test-progress.tsx';

function emptyHint(can: (ability: Ability) => boolean): string {
  if (!can('tests.create')) return tests.emptyAsk;
  if (can('licences.read')) return tests.emptyNext;
  return can('applications.send') ? tests.emptyApply : tests.emptyAllowance;
}

/** A customer without an allowance cannot add a test, so it is led to apply for one where it may. */
function AddButton({ customerId }: { customerId: string }): ReactNode {
  const can = useCan();
  const enabled = can('applications.send') && !can('licences.read');
  const allowance = useCall(testCalls.getAllowance, { params: { id: customerId } }, { enabled });
  const mustApply = enabled && allowance.data?.remaining === 0;

  return (
    <LinkButton variant="filled" to={(mustApply ? applicationPaths : testPaths).add(customerId)}>
      {mustApply ? applications.add : tests.addAction}
    </LinkButton>
  );
}

const filters = [{ name: 'search' as const, label: tests.search }];

export function TestTable({ customerId }: { customerId: string }): ReactNode {
  const can = useCan();
  const values = useFilters(filters);
  const sorting = useSorting(testSorts, newestFirst);
  const { sort, order } = sorting;
  const list = usePagedCall(testCalls.listTests, {
    params: { id: customerId },
    query: { ...values, sort, order },
  });

  return (
    <Stack gap="sm">
      <FilterBar filters={filters} values={values}>
        {can('tests.create') && <AddButton customerId={customerId} />}
      </FilterBar>
      <PagedTable
        list={list}
        sorting={sorting}
        label={tests.list}
        empty={
          values.search ? (
            <EmptyState title={tests.noMatch}>{filterBar.noMatchNext}</EmptyState>
          ) : (
            <div>
              <EmptyState title={tests.empty}>{emptyHint(can)}</EmptyState>
              {can('examinees.invite') && <Steps steps={tests.firstSteps} />}
            </div>
          )
        }
        columns={[
          {
            header: tests.name,
            kind: 'name',
            sortKey: 'name',
            cell: ({ id, name, parts }) => (
              <NotedCell note={parts.map(({ code }) => code).join(' / ')}>
                {can('examinees.read') ? (
                  <TextLink to={examineePaths.list(customerId, id)}>{name}</TextLink>
                ) : (
                  name
                )}
              </NotedCell>
            ),
          },
          {
            header: tests.state,
            cell: (test) => (
              <Group gap={4} wrap="nowrap">
                {(test.isVisible || test.isClosedOut) && <PeriodTag test={test} />}
                {!test.isVisible && <Tag>{tests.hidden}</Tag>}
              </Group>
            ),
          },
          {
            header: tests.period,
            sortKey: 'endsAt',
            firstOrder: 'desc',
            cell: (test) => <PeriodCell {...test} />,
          },
          { header: counts.reserved, kind: 'number', sortKey: 'seats', cell: (test) => test.seats },
          {
            header: counts.finished,
            kind: 'number',
            sortKey: 'finishedCount',
            cell: (test) => test.finishedCount,
          },
          {
            header: counts.remaining,
            kind: 'number',
            sortKey: 'remainingCount',
            cell: (test) => test.remainingCount,
          },
          {
            header: common.actions,
            kind: 'actions',
            isHidden: !can('examinees.invite') && !can('tests.manage'),
            cell: (test) => <TestActions customerId={customerId} test={test} />,
          },
        ]}
      />
    </Stack>
  );
}
