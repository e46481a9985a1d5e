import { Button, Group, NativeSelect, Text } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { examineeCalls, type ListedExaminee } from '../../../contract/examinees.ts';
import type { Test } from '../../../contract/tests.ts';
import { useCan } from '../../ui/api/session.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { common } from '../../ui/messages/common.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { FilterBar } from '../../ui/table/filter-bar.tsx';
import { PagedTable } from '../../ui/table/paged-table.tsx';
import classes from './list.module.css';
import { memoColumn, partColumns, personColumns, selectColumn, verdictColumn } from './list-columns.tsx';
import { examinees, examineeList as texts } from './messages.ts';
import { examineePaths } from './paths.ts';
import { SelectionBar, SelectMatchingButton, useSelection } from './selection.tsx';
import { useExamineeList } from './use-examinee-list.ts';
import { type ListView, type Measure, useListView } from './use-list-view.ts';

const choices = (labels: Record<string, string>): { value: string; label: string }[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

function SortControls({ view, measures }: { view: ListView; measures: Measure[] }): ReactNode {
  const { sort, order, measure, setSort, setOrder } = view;
  const scores = measures.map((each) => ({ value: each.key, label: texts.measure(each) }));

  return (
    <Group gap="sm">
      <NativeSelect
        className={classes.sort}
        label={texts.sort}
        styles={{ wrapper: { width: '11rem' } }}
        data={[...choices(texts.plainSorts), ...scores]}
        value={sort}
        onChange={(event) => setSort(event.currentTarget.value)}
      />
      <NativeSelect
        className={classes.sort}
        label={texts.order}
        data={choices(measure ? texts.measureOrders : texts.plainOrders)}
        value={order}
        onChange={(event) => setOrder(event.currentTarget.value === 'asc' ? 'asc' : 'desc')}
      />
    </Group>
  );
}

/** Other features add their buttons through `rowActions` and `selectionActions`. */
interface Props {
  test: Test & { customerId: string };
  rowActions: (examinee: ListedExaminee) => ReactNode;
  selectionActions: (examineeIds: string[]) => ReactNode;
}

function Table({ test, measures, rowActions, selectionActions }: Props & { measures: Measure[] }): ReactNode {
  const can = useCan();
  const canEdit = can('examinees.edit');
  const view = useListView(measures);
  const selection = useSelection();
  const { matching, sort, order } = view;
  const list = useExamineeList(test, { ...matching, sort, order }, selection.ids.size > 0);
  const { items = [], total = 0, erasedCount = 0, asOf } = list.query.data ?? {};
  const profilePath = ({ id }: ListedExaminee): string => examineePaths.profile(test.customerId, test.id, id);

  return (
    <>
      <FilterBar filters={view.filters} values={view.values} />
      <Group justify="space-between">
        <SortControls view={view} measures={measures} />
        {canEdit && total > erasedCount && (
          <SelectMatchingButton
            testId={test.id}
            selection={selection}
            matching={matching}
            total={total - erasedCount}
          />
        )}
      </Group>
      <PagedTable
        list={list}
        label={examinees.list}
        empty={<EmptyState title={examinees.noMatch}>{texts.noMatchNext}</EmptyState>}
        columns={[
          { ...selectColumn(selection, items, asOf), isHidden: !canEdit },
          ...personColumns(profilePath, can('credentials.read')),
          ...test.parts.flatMap(({ code }) =>
            partColumns(code, { measures, sorted: view.measure }, profilePath),
          ),
          verdictColumn,
          { ...memoColumn, isHidden: !canEdit },
          {
            header: common.actions,
            kind: 'actions',
            cell: (row) => !row.isErased && <div className={classes.actions}>{rowActions(row)}</div>,
          },
        ]}
      />
      {canEdit && (
        <SelectionBar testId={test.id} selection={selection}>
          {selectionActions}
        </SelectionBar>
      )}
      {list.isOutdated && (
        <Group gap="xs" role="status">
          <Text size="sm">{texts.outdated}</Text>
          <Button
            variant="default"
            leftSection={<IconRefresh size={18} aria-hidden />}
            onClick={() => list.query.refetch()}
          >
            {texts.refresh}
          </Button>
        </Group>
      )}
    </>
  );
}

export function ExamineeTable(props: Props): ReactNode {
  const query = useCall(examineeCalls.listMeasures, { params: { id: props.test.id } });
  return <Loaded query={query}>{({ measures }) => <Table {...props} measures={measures} />}</Loaded>;
}
