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

export const usageColumns: Column<Omit<Counts, 'purchasedCount' | 'sellableCount'>>[] = [
  { header: counts.reserved, kind: 'number', cell: (row) => row.reservedCount },
  { header: counts.finished, kind: 'number', cell: (row) => row.finishedCount },
  { header: counts.remaining, kind: 'number', cell: (row) => row.remainingCount },
];

export const stockColumns: Column<Counts>[] = [
  { header: counts.purchased, kind: 'number', cell: (row) => row.purchasedCount },
  { header: counts.sellable, kind: 'number', cell: (row) => row.sellableCount },
  ...usageColumns,
];
