import { sum } from '../../domain/arrays.ts';
import { formatDate } from '../../domain/time/tokyo.ts';
import type { Cell } from '../csv/write-csv.ts';
import type { Sheet } from '../xlsx/write-workbook.ts';
import { type Column, cellsOf, sheetColumns } from './column.ts';

interface Execution {
  testName: string;
  customerName: string;
  code: string;
  finishedInPeriod: number;
  finishedToDate: number;
}

interface ExecutionCounts {
  partnerName: string;
  /** The customer's name, if the counts are for one customer. */
  customerName?: string;
  from?: string;
  to?: string;
  executions: Execution[];
}

const columns: Column<Execution>[] = [
  { header: '検査名', format: 'text', width: 32, cell: (row) => row.testName },
  { header: '顧客', format: 'text', width: 28, cell: (row) => row.customerName },
  { header: '検査種別', format: 'text', cell: (row) => row.code },
  { header: '受検者数', format: 'integer', cell: (row) => row.finishedInPeriod },
  { header: '累計', format: 'integer', width: 12, cell: (row) => row.finishedToDate },
];

function periodText({ from, to }: ExecutionCounts): string {
  if (!from && !to) return '全期間';
  return `${from ? formatDate(from) : ''} ～ ${to ? formatDate(to) : ''}`.trim();
}

/** The sums stand above the header, where sorting and filtering leave them alone. */
export function executionSheet(counts: ExecutionCounts): { sheet: Sheet; rows: Cell[][] } {
  const { partnerName, customerName, executions } = counts;
  const inPeriod = sum(executions.map((row) => row.finishedInPeriod));
  const toDate = sum(executions.map((row) => row.finishedToDate));
  const titleRows = [
    ['パートナー名', partnerName],
    ['顧客', customerName ?? 'すべての顧客'],
    ['期間', periodText(counts)],
    ['合計', null, null, inPeriod, toDate],
  ];
  return {
    sheet: { name: '実施件数', columns: sheetColumns(columns), titleRows },
    rows: cellsOf(columns, executions),
  };
}
