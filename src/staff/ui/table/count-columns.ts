import type { Stock } from '../../../contract/licences.ts';
import { counts } from '../messages/common.ts';
import type { Column } from './data-table.tsx';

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
