import type { Cell } from '../csv/write-csv.ts';
import type { SheetColumn } from '../xlsx/write-workbook.ts';

/** A column of an export. The same definition serves a CSV file and a workbook. */
export interface Column<Row> extends SheetColumn {
  cell: (row: Row) => Cell;
}

export function headersOf(columns: SheetColumn[]): string[] {
  return columns.map((column) => column.header);
}

export function cellsOf<Row>(columns: Column<Row>[], rows: Row[]): Cell[][] {
  return rows.map((row) => columns.map((column) => column.cell(row)));
}

/** Strips the columns of their `cell` functions, which cannot be sent to a thread. */
export function sheetColumns(columns: SheetColumn[]): SheetColumn[] {
  return columns.map(({ header, format, width }) => ({ header, format, width }));
}
