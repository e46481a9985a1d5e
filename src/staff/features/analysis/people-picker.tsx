import { Button, Group, Text, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { examineeCalls, type ListedExaminee } from '../../../contract/examinees.ts';
import { common } from '../../ui/messages/common.ts';
import { EmptyState } from '../../ui/notice.tsx';
import type { Column } from '../../ui/table/data-table.tsx';
import { FilterBar } from '../../ui/table/filter-bar.tsx';
import { type Filter, useFilters } from '../../ui/table/filters.ts';
import { PagedTable, usePagedCall } from '../../ui/table/paged-table.tsx';
import { useSorting } from '../../ui/table/sorting.ts';
import { Tick } from '../../ui/table/tick.tsx';
import { FlagTags } from '../../ui/tag.tsx';
import type { AnalysedPart } from './analysed-part.ts';
import { analysis } from './messages.ts';

const texts = analysis.picker;
const filters: Filter[] = [{ name: 'search', label: texts.search }];

interface Props {
  part: AnalysedPart;
  chosen: string[];
  onChange: (chosen: string[]) => void;
  max?: number;
  /** What to do with the chosen people, beside their count. */
  children?: ReactNode;
}

/** A list in which people are picked. It shows no scores, so that they cannot steer the choice. */
export function PeoplePicker({ part, chosen, onChange, max = Infinity, children }: Props): ReactNode {
  const values = useFilters(filters);
  const sorting = useSorting(['number', 'kana'], { sort: 'number', order: 'asc' });
  const query = { scoredIn: part.code, search: values.search, sort: sorting.sort, order: sorting.order };
  const list = usePagedCall(
    examineeCalls.listExaminees,
    { params: { id: part.testId }, query },
    { pageSize: 20 },
  );
  const isFull = chosen.length >= max;

  function tick({ id, name, loginId }: ListedExaminee): ReactNode {
    const isChosen = chosen.includes(id);
    return (
      <Tick
        aria-label={texts.chooseOne(name ?? loginId)}
        checked={isChosen}
        disabled={isFull && !isChosen}
        onChange={() => onChange(isChosen ? chosen.filter((other) => other !== id) : [...chosen, id])}
      />
    );
  }

  function flags({ parts }: ListedExaminee): ReactNode {
    const own = parts.find(({ code }) => code === part.code);
    return (
      <Group gap={4}>
        <FlagTags flags={own?.flags ?? []} isTimedOut={own?.status === 'timedOut'} />
      </Group>
    );
  }

  const columns: Column<ListedExaminee>[] = [
    {
      header: texts.choose,
      kind: 'tick',
      headerControl: <VisuallyHidden>{texts.choose}</VisuallyHidden>,
      cell: tick,
    },
    { header: texts.name, kind: 'name', sortKey: 'kana', cell: ({ name }) => name ?? common.blank },
    { header: texts.loginId, cell: ({ loginId }) => loginId },
    { header: texts.flags, cell: flags },
  ];

  return (
    <>
      <FilterBar filters={filters} values={values}>
        <Group gap="xs">
          <Text role="status" size="sm" fw={600}>
            {texts.chosen(chosen.length)}
          </Text>
          {/* The button keeps its room while hidden, or the first tick would move the rows. */}
          <Button
            variant="subtle"
            size="sm"
            style={{ visibility: chosen.length > 0 ? 'visible' : 'hidden' }}
            onClick={() => onChange([])}
          >
            {texts.clear}
          </Button>
          {children}
        </Group>
      </FilterBar>
      <PagedTable
        label={texts.label}
        list={list}
        sorting={sorting}
        columns={columns}
        empty={<EmptyState title={texts.nobody} />}
      />
      <Text role="status" size="sm" c="dimmed">
        {isFull && texts.full}
      </Text>
    </>
  );
}
