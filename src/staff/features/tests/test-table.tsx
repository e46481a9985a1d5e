import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { testCalls } from '../../../contract/tests.ts';
import type { Ability } from '../../../domain/access/abilities.ts';
import { useCan } from '../../ui/api/session.ts';
import { TextLink } from '../../ui/buttons.tsx';
import { common, counts } from '../../ui/messages/common.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { PeriodCell } from '../../ui/table/cells.tsx';
import { PagedTable, usePagedCall } from '../../ui/table/paged-table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { examineePaths } from '../examinees/paths.ts';
import { tests } from './messages.ts';
import { TestActions } from './test-actions.tsx';
import { PeriodTag } from './test-progress.tsx';

function emptyHint(can: (ability: Ability) => boolean): string {
  if (!can('tests.create')) return tests.emptyAsk;
  if (can('licences.read')) return tests.emptyNext;
  return can('applications.send') ? tests.emptyApply : tests.emptyAllowance;
}

export function TestTable({ customerId }: { customerId: string }): ReactNode {
  const can = useCan();
  const list = usePagedCall(testCalls.listTests, { params: { id: customerId } });

  return (
    <PagedTable
      list={list}
      label={tests.list}
      empty={<EmptyState title={tests.empty}>{emptyHint(can)}</EmptyState>}
      columns={[
        {
          header: tests.name,
          kind: 'name',
          cell: ({ id, name, parts }) => (
            <>
              {can('examinees.read') ? (
                <TextLink to={examineePaths.list(customerId, id)}>{name}</TextLink>
              ) : (
                name
              )}
              <Text size="sm" c="dimmed">
                {parts.map(({ code }) => code).join(' / ')}
              </Text>
            </>
          ),
        },
        {
          header: tests.state,
          cell: (test) => (
            <Stack gap={4} align="flex-start">
              {(test.isVisible || test.isClosedOut) && <PeriodTag test={test} />}
              {!test.isVisible && <Tag>{tests.hidden}</Tag>}
            </Stack>
          ),
        },
        { header: tests.period, cell: (test) => <PeriodCell {...test} /> },
        { header: counts.reserved, kind: 'number', cell: (test) => test.seats },
        { header: counts.finished, kind: 'number', cell: (test) => test.finishedCount },
        { header: counts.remaining, kind: 'number', cell: (test) => test.remainingCount },
        {
          header: common.actions,
          kind: 'actions',
          isHidden: !can('examinees.invite') && !can('tests.manage'),
          cell: (test) => <TestActions customerId={customerId} test={test} />,
        },
      ]}
    />
  );
}
