import type { DateSystem } from '../../domain/time/spreadsheet-date.ts';

export interface TableRow {
  /** The row's number as a spreadsheet shows it: from 1, counting blank rows. */
  number: number;
  /** Trimmed text, '' where blank. A workbook's dates are `YYYY-MM-DD`. Rows may differ in length. */
  cells: string[];
  /** Whether the row is hidden or filtered out in its workbook. */
  hidden: boolean;
}

export interface Table {
  /** Only the rows that hold something; there is at least one. */
  rows: TableRow[];
  /** Null for a text file. */
  workbook: { sheet: string; unreadSheets: string[]; dateSystem: DateSystem } | null;
}

/** A file that cannot be read as a table. The message gives the user the cause and the remedy. */
export class TableError extends Error {
  readonly row: number | null;
  readonly column: string | null;

  constructor(message: string, row: number | null = null, columnIndex: number | null = null) {
    super(message);
    this.name = 'TableError';
    this.row = row;
    this.column = columnIndex === null ? null : columnName(columnIndex);
  }
}

export function unsupportedFile(): TableError {
  return new TableError(
    'このファイルは読み込めません。読み込めるのは、パスワードで保護されていない Excel ブック（.xlsx）と、文字化けのない CSV です。表を Excel などで開き、「Excel ブック（.xlsx）」か「CSV UTF-8」で保存し直してください。',
  );
}

export function damagedWorkbook(): TableError {
  return new TableError(
    'ブックが壊れているか、途中で切れています。Excel で開き、Excel ブック（.xlsx）か CSV で保存し直してください。',
  );
}

/** A column as a spreadsheet names it: 0 is `A` and 26 is `AA`. */
export function columnLetter(index: number): string {
  let letters = '';
  for (let rest = index; rest >= 0; rest = Math.floor(rest / 26) - 1) {
    letters = String.fromCharCode(65 + (rest % 26)) + letters;
  }
  return letters;
}

export function columnName(index: number): string {
  return `${columnLetter(index)}列`;
}
