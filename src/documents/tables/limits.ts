import { formatCount } from '../../domain/japanese/counts.ts';
import { columnName, TableError, type TableRow } from './table.ts';

const megabyte = 1024 * 1024;

export const tableLimits = {
  bytes: 5 * megabyte,
  /** Rows below the headings. Each reader checks this limit itself, once it has found its headings. */
  dataRows: 10_000,
  /** Room for titles, headings and totals. */
  extraRows: 50,
  /** The highest row number that may hold a value, counting blank rows. */
  lastRow: 50_000,
  columns: 1000,
  cellCharacters: 1000,
  unpackedBytes: 64 * megabyte,
  blankCells: 1_000_000,
};

const copyValues = '必要な範囲だけを新しいブックに値として貼り付け、保存し直してください。';

export function checkFileSize(bytes: number): void {
  if (bytes <= tableLimits.bytes) return;
  throw new TableError(
    `ファイルが上限の ${tableLimits.bytes / megabyte} MB を超えています。不要な列や画像を削除するか、ファイルを分けてください。`,
  );
}

export function tooManyRows(row: number): TableError {
  return new TableError(
    `行数が上限の ${formatCount(tableLimits.dataRows)} 行を超えています。ファイルを分けてください。`,
    row,
  );
}

export function tooFarDown(row: number): TableError {
  return new TableError(
    `${formatCount(row)} 行目以降に値があります。読み込めるのは ${formatCount(tableLimits.dataRows)} 行（空行を含めて ${formatCount(tableLimits.lastRow)} 行目）までです。表から離れたセルや余分な空行を削除してください。`,
    row,
  );
}

export function tooLargeUnpacked(): TableError {
  return new TableError(
    `ブックを展開した大きさが上限の ${tableLimits.unpackedBytes / megabyte} MB を超えています。${copyValues}`,
  );
}

export function tooManyBlanks(): TableError {
  return new TableError(
    `書式だけの空のセルや行が上限の ${formatCount(tableLimits.blankCells)} 個を超えています。${copyValues}`,
  );
}

export function tooComplex(): TableError {
  return new TableError(`ブックのセル・書式・シートの数が上限を超えています。${copyValues}`);
}

/** Checks a filled cell's position and length. Call it before storing the cell, so that a far-off one costs no memory. */
export function checkCell(text: string, row: number, column: number): void {
  const { lastRow, columns, cellCharacters } = tableLimits;
  if (row > lastRow) throw tooFarDown(row);
  if (column >= columns) {
    throw new TableError(
      `列数が上限の ${formatCount(columns)} 列を超えています。${columnName(columns)}から右のセルを削除してください。`,
      row,
      column,
    );
  }
  // A character is one or two code units, so only lengths in between need counting.
  if (text.length <= cellCharacters) return;
  if (text.length > 2 * cellCharacters || [...text].length > cellCharacters) {
    throw new TableError(
      `セルの文字数が上限の ${formatCount(cellCharacters)} 文字を超えています。短くするか、使わない列であれば列ごと削除してください。`,
      row,
      column,
    );
  }
}

export function addRow(
  rows: TableRow[],
  row: TableRow,
  maxRows = tableLimits.dataRows + tableLimits.extraRows,
): void {
  if (rows.length === maxRows) throw tooManyRows(row.number);
  rows.push(row);
}
