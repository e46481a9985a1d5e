import { Button, Text } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { examineeEditCalls } from '../../../contract/examinee-edits.ts';
import { examineeCalls } from '../../../contract/examinees.ts';
import type { Test } from '../../../contract/tests.ts';
import { send } from '../../ui/api/send.ts';
import { useCan } from '../../ui/api/session.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { common } from '../../ui/messages/common.ts';
import { EmptyState, Notice } from '../../ui/notice.tsx';
import { FilterBar } from '../../ui/table/filter-bar.tsx';
import {
  birthColumn,
  idColumn,
  memoColumn,
  nameColumn,
  numberColumn,
  partColumns,
  verdictColumn,
} from './list-columns.tsx';
import { examinees, examineeList as texts } from './messages.ts';
import { PeopleTable } from './people-table.tsx';
import {
  type Chosen,
  type Selection,
  SelectMatchingButton,
  type TableRow,
  tickColumn,
} from './selection.tsx';
import { useExamineeList } from './use-examinee-list.ts';
import { type Measure, useListView } from './use-list-view.ts';

interface Props {
  test: Test & { customerId: string };
  selection: Selection;
  rowActions: (row: TableRow) => ReactNode;
}

function Table({ test, measures, selection, rowActions }: Props & { measures: Measure[] }): ReactNode {
  const can = useCan();
  const canEdit = can('examinees.edit');
  const { id: testId, customerId, parts } = test;
  const { filters, values, matching, sorting, measure, hasOwnDates } = useListView(measures);
  const list = useExamineeList(
    test,
    { ...matching, sort: sorting.sort, order: sorting.order },
    selection.count > 0,
  );
  const { items = [], total = 0, erasedCount = 0, asOf } = list.query.data ?? {};

  async function readMatching(): Promise<Chosen> {
    const reply = await send(examineeEditCalls.listExamineeIds, { params: { id: testId }, query: matching });
    return { tests: [{ testId, examineeIds: reply.ids }], asOf: reply.asOf };
  }

  const refresh = (
    <Button
      variant="default"
      leftSection={<IconRefresh size={18} aria-hidden />}
      onClick={() => list.query.refetch()}
    >
      {texts.refresh}
    </Button>
  );

  return (
    <>
      <FilterBar filters={filters} values={values}>
        {canEdit && total > erasedCount && (
          <SelectMatchingButton selection={selection} total={total - erasedCount} read={readMatching} />
        )}
      </FilterBar>
      {hasOwnDates && !values.status && (
        <Text size="sm" c="dimmed">
          {texts.undated}
        </Text>
      )}
      <PeopleTable
        keepsActions
        list={list}
        label={examinees.list}
        sorting={sorting}
        empty={<EmptyState title={examinees.noMatch}>{texts.noMatchNext}</EmptyState>}
        columns={[
          { ...tickColumn(selection, items, asOf), isHidden: !canEdit },
          numberColumn,
          idColumn(customerId),
          nameColumn(customerId),
          birthColumn(can('credentials.read')),
          verdictColumn,
          ...parts.flatMap(({ code }, place) =>
            partColumns(code, { customerId, measures, sorted: measure, isLast: place === parts.length - 1 }),
          ),
          { ...memoColumn, isHidden: !canEdit },
          { header: common.actions, kind: 'actions', cell: (row) => !row.isErased && rowActions(row) },
        ]}
      />
      {list.isOutdated && (
        <Notice tone="info" action={refresh}>
          {texts.outdated}
        </Notice>
      )}
    </>
  );
}

/** The progress view: who has sat which part, and when. */
export function ExamineeTable(props: Props): ReactNode {
  const query = useCall(examineeCalls.listMeasures, { params: { id: props.test.id } });
  return <Loaded query={query}>{({ measures }) => <Table {...props} measures={measures} />}</Loaded>;
}
