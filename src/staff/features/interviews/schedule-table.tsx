import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { interviewCalls, interviewSorts, type ListedInterview } from '../../../contract/interviews.ts';
import { fullDay } from '../../../domain/interviews/days.ts';
import { RowActions } from '../../ui/actions.tsx';
import { TextLink } from '../../ui/buttons.tsx';
import { common, filterBar } from '../../ui/messages/common.ts';
import { EmptyState } from '../../ui/notice.tsx';
import type { Column } from '../../ui/table/data-table.tsx';
import { FilterBar } from '../../ui/table/filter-bar.tsx';
import type { Filter } from '../../ui/table/filters.ts';
import { PagedTable, usePagedCall } from '../../ui/table/paged-table.tsx';
import { useSorting } from '../../ui/table/sorting.ts';
import { Tick } from '../../ui/table/tick.tsx';
import { Tag } from '../../ui/tag.tsx';
import { examineePaths } from '../examinees/paths.ts';
import { MoveDialog, RemoveDialog } from './change-dialogs.tsx';
import { interviewerOf, interviews, nameOf } from './messages.ts';

const texts = interviews.schedule;

export const scheduleFilters: Filter<'state' | 'search'>[] = [
  {
    name: 'state',
    label: texts.state,
    choices: [
      { value: '', label: filterBar.any },
      { value: 'unrated', label: interviews.unrated },
      { value: 'rated', label: interviews.rated },
    ],
  },
  { name: 'search', label: texts.search },
];

function RatingCell({ isRated, isEnded, overall }: ListedInterview): ReactNode {
  if (!isRated) return <Tag>{interviews.unrated}</Tag>;
  return (
    <Group gap="xs" wrap="nowrap">
      <Tag tone="success">{interviews.rated}</Tag>
      {overall !== null && <strong>{interviews.overall(overall)}</strong>}
      {isEnded && <Tag>{texts.ended}</Tag>}
    </Group>
  );
}

interface Props {
  customerId: string;
  /** Without a day, the table covers all days. */
  date: string | undefined;
  accountId: string | undefined;
  values: Record<'state' | 'search', string>;
}

export function ScheduleTable({ customerId, date, accountId, values }: Props): ReactNode {
  const state = values.state as 'rated' | 'unrated';
  const sorting = useSorting(interviewSorts, { sort: 'interviewer', order: 'asc' });
  const query = { date, accountId, state, search: values.search, sort: sorting.sort, order: sorting.order };
  const list = usePagedCall(interviewCalls.listInterviews, { params: { id: customerId }, query });
  const rows = list.query.data?.items ?? [];
  const [tickedIds, setTickedIds] = useState<string[]>([]);
  const [task, setTask] = useState<{ Dialog: typeof MoveDialog; chosen: ListedInterview[] }>();
  // Only rows on show count as ticked, so that nothing out of sight is changed.
  const ticked = rows.filter(({ id }) => tickedIds.includes(id));
  const isAllTicked = ticked.length === rows.length;

  const columns: Column<ListedInterview>[] = [
    {
      header: texts.tickAll,
      kind: 'tick',
      headerControl: (
        <Tick
          aria-label={texts.tickAll}
          checked={isAllTicked}
          indeterminate={ticked.length > 0 && !isAllTicked}
          onChange={() => setTickedIds(isAllTicked ? [] : rows.map(({ id }) => id))}
        />
      ),
      cell: (row) => (
        <Tick
          aria-label={texts.tick(nameOf(row), interviewerOf(row.interviewerName))}
          checked={ticked.includes(row)}
          onChange={() =>
            setTickedIds(
              ticked.includes(row) ? tickedIds.filter((id) => id !== row.id) : [...tickedIds, row.id],
            )
          }
        />
      ),
    },
    {
      header: interviews.candidate,
      kind: 'name',
      sortKey: 'name',
      cell: (row) => (
        <TextLink to={examineePaths.profile(customerId, row.testId, row.examineeId)}>{nameOf(row)}</TextLink>
      ),
    },
    {
      header: interviews.interviewer,
      sortKey: 'interviewer',
      cell: (row) => interviewerOf(row.interviewerName),
      isHidden: accountId !== undefined,
    },
    { header: texts.state, sortKey: 'rating', cell: (row) => <RatingCell {...row} /> },
    { header: interviews.date, cell: (row) => fullDay(row.date), isHidden: date !== undefined },
    { header: interviews.time, sortKey: 'time', cell: ({ time }) => time ?? common.blank },
    { header: interviews.test, cell: ({ testName }) => testName },
    {
      header: common.actions,
      kind: 'actions',
      cell: (row) => (
        <RowActions
          subject={nameOf(row)}
          menu={[
            { label: interviews.move.open, onClick: () => setTask({ Dialog: MoveDialog, chosen: [row] }) },
            {
              label: interviews.remove.open,
              isDestructive: true,
              onClick: () => setTask({ Dialog: RemoveDialog, chosen: [row] }),
            },
          ]}
        />
      ),
    },
  ];

  return (
    <>
      <FilterBar filters={scheduleFilters} values={values}>
        {ticked.length > 0 && (
          <>
            <Text size="sm" fw={600} lh="var(--target)">
              {texts.ticked(ticked.length)}
            </Text>
            <Button variant="default" onClick={() => setTask({ Dialog: MoveDialog, chosen: ticked })}>
              {interviews.move.open}
            </Button>
            <Button variant="default" onClick={() => setTask({ Dialog: RemoveDialog, chosen: ticked })}>
              {interviews.remove.open}
            </Button>
          </>
        )}
      </FilterBar>
      <PagedTable
        list={list}
        sorting={sorting}
        label={texts.table}
        columns={columns}
        empty={<EmptyState title={texts.noMatch}>{texts.noMatchNext}</EmptyState>}
      />
      {task && (
        <task.Dialog customerId={customerId} chosen={task.chosen} onClose={() => setTask(undefined)} />
      )}
    </>
  );
}
