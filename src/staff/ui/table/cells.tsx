import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Stock } from '../../../contract/licences.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { counts } from '../messages/common.ts';
import type { Column } from './data-table.tsx';
import classes from './table.module.css';

/** A cell's value, with a second line in small print. */
export function NotedCell({ note, children }: { note: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={classes.noted}>
      {children}
      <Text size="xs" c="dimmed">
        {note}
      </Text>
    </div>
  );
}

/** Shows a period on two lines, to keep a table narrow. */
export function PeriodCell({ startsAt, endsAt }: { startsAt: string; endsAt: string }): ReactNode {
  return (
    <div className={classes.period}>
      {formatDateTime(startsAt)} 〜<br />
      {formatDateTime(endsAt)}
    </div>
  );
}

type Counts = Omit<Stock['items'][number], 'code' | 'name'>;

function countColumn<Key extends keyof Counts>(header: string, key: Key): Column<Record<Key, number>> {
  return { header, kind: 'number', cell: (row) => row[key], sortKey: key, sortValue: (row) => row[key] };
}

export const usageColumns: Column<Omit<Counts, 'purchasedCount' | 'sellableCount'>>[] = [
  countColumn(counts.reserved, 'reservedCount'),
  countColumn(counts.finished, 'finishedCount'),
  countColumn(counts.remaining, 'remainingCount'),
];

export const stockColumns: Column<Counts>[] = [
  countColumn(counts.purchased, 'purchasedCount'),
  countColumn(counts.sellable, 'sellableCount'),
  ...usageColumns,
];
