import { Group, NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './list.module.css';
import { examineeList as texts } from './messages.ts';
import type { ListView, Measure } from './use-list-view.ts';

const choices = (labels: Record<string, string>): { value: string; label: string }[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

export function SortControls({ view, measures }: { view: ListView; measures: Measure[] }): ReactNode {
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
