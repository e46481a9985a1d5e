import { Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import type { ListedExaminee } from '../../../contract/examinees.ts';
import { groupedBy } from '../../../domain/arrays.ts';
import { Notice } from '../../ui/notice.tsx';
import type { Column } from '../../ui/table/data-table.tsx';
import { Tick } from '../../ui/table/tick.tsx';
import classes from './list.module.css';
import { examineeList as texts } from './messages.ts';

/** The chosen people of one test. */
export interface ChosenPeople {
  testId: string;
  examineeIds: string[];
}

/** People who were chosen together, and the `asOf` of the list that they were first chosen in. */
export interface Chosen {
  tests: ChosenPeople[];
  asOf: string | undefined;
}

export type TableRow = ListedExaminee & { testId: string };

/** The ticked people. They stay ticked across pages, filters and sorts. */
export interface Selection extends Chosen {
  count: number;
  has: (id: string) => boolean;
  set: (rows: TableRow[], isSelected: boolean, asOf: string | undefined) => void;
  replace: (chosen: Chosen) => void;
  clear: () => void;
}

interface Ticks {
  /** Each ticked person's test. */
  testIds: ReadonlyMap<string, string>;
  asOf?: string | undefined;
}

function byTest({ testIds }: Ticks): ChosenPeople[] {
  return [...groupedBy([...testIds], ([, testId]) => testId)].map(([testId, ticked]) => ({
    testId,
    examineeIds: ticked.map(([id]) => id),
  }));
}

export function useSelection(): Selection {
  const [ticks, setTicks] = useState<Ticks>({ testIds: new Map() });

  function set(rows: TableRow[], isSelected: boolean, asOf: string | undefined): void {
    setTicks((before) => {
      const testIds = new Map(before.testIds);
      for (const { id, testId } of rows) {
        if (isSelected) testIds.set(id, testId);
        else testIds.delete(id);
      }
      return { testIds, asOf: before.testIds.size > 0 ? before.asOf : asOf };
    });
  }

  function replace({ tests, asOf }: Chosen): void {
    const ticked = tests.flatMap(({ testId, examineeIds }) => examineeIds.map((id) => [id, testId] as const));
    setTicks({ testIds: new Map(ticked), asOf });
  }

  return {
    tests: byTest(ticks),
    asOf: ticks.asOf,
    count: ticks.testIds.size,
    has: (id) => ticks.testIds.has(id),
    set,
    replace,
    clear: () => setTicks({ testIds: new Map() }),
  };
}

export function tickColumn(
  { has, set }: Selection,
  rows: TableRow[],
  asOf: string | undefined,
): Column<TableRow> {
  const people = rows.filter((row) => !row.isErased);
  const ticked = people.filter(({ id }) => has(id)).length;
  return {
    header: texts.select,
    kind: 'tick',
    headerControl: (
      <Tick
        aria-label={texts.selectPage}
        checked={ticked > 0 && ticked === people.length}
        indeterminate={ticked > 0 && ticked < people.length}
        onChange={() => set(people, ticked < people.length, asOf)}
      />
    ),
    cell: (row) =>
      !row.isErased && (
        <Tick
          aria-label={texts.selectOne(texts.rowName(row.number, row.name))}
          checked={has(row.id)}
          onChange={(event) => set([row], event.currentTarget.checked, asOf)}
        />
      ),
  };
}

interface SelectMatchingProps {
  selection: Selection;
  /** How many people match the filters, on all pages. */
  total: number;
  read: () => Promise<Chosen>;
}

export function SelectMatchingButton({ selection, total, read }: SelectMatchingProps): ReactNode {
  const query = useQuery({ queryKey: [useId()], queryFn: read, enabled: false, gcTime: 0 });

  async function select(): Promise<void> {
    const { data, isSuccess } = await query.refetch();
    if (isSuccess) selection.replace(data);
  }

  return (
    <>
      <Button variant="subtle" px="xs" loading={query.isFetching} onClick={select}>
        {texts.selectMatching(total)}
      </Button>
      {query.error && <Notice tone="error">{query.error.message}</Notice>}
    </>
  );
}

/** Holds the actions on the ticked people, and is out of sight while there are none. */
export function SelectionBar({
  selection,
  children,
}: {
  selection: Selection;
  children: ReactNode;
}): ReactNode {
  const isActive = selection.count > 0;
  return (
    <section aria-label={texts.selection} className={classes.selection} data-active={isActive || undefined}>
      <strong aria-live="polite">{isActive && texts.selected(selection.count)}</strong>
      {isActive && (
        <>
          {children}
          <Button variant="subtle" px="xs" ml="auto" onClick={selection.clear}>
            {texts.clearSelection}
          </Button>
        </>
      )}
    </section>
  );
}
