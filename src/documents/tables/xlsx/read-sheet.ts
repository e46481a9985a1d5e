import type { DateSystem } from '../../../domain/time/spreadsheet-date.ts';
import { addRow, checkCell, tableLimits, tooManyBlanks } from '../limits.ts';
import { damagedWorkbook, TableError, type TableRow } from '../table.ts';
import { type CellStyle, numberText } from './numbers.ts';
import { type Attributes, isTrue, scanXml } from './scan-xml.ts';
import { shownText } from './shown-text.ts';
import { TextRuns } from './strings.ts';

/** What the sheets of a workbook have in common. */
export interface WorkbookContext {
  strings: string[];
  styles: CellStyle[];
  dateSystem: DateSystem;
}

export interface SheetRow extends TableRow {
  /** By column, each formatted number as its cell shows it. Null where the format cannot be read. */
  shown?: Record<number, string | null>;
}

function columnIndex(reference: string): number {
  const letters = /^[A-Z]{1,3}(?=\d)/i.exec(reference)?.[0].toUpperCase();
  if (!letters) throw damagedWorkbook();
  let index = 0;
  for (const letter of letters) index = index * 26 + letter.charCodeAt(0) - 64;
  return index - 1;
}

function cellText(
  stored: string,
  { t: type = 'n', s: style = '0' }: Attributes,
  context: WorkbookContext,
): string {
  if (stored === '') return '';
  if (type === 'n')
    return numberText(stored, context.styles[Number(style)]?.format ?? 'plain', context.dateSystem);
  if (type === 'b') return isTrue(stored) ? 'TRUE' : 'FALSE';
  if (type === 'd') return stored.replace(/T00:00:00(\.0+)?Z?$/, '');
  if (type !== 's') return stored;
  const text = context.strings[Number(stored)];
  if (text === undefined) throw damagedWorkbook();
  return text;
}

function uncalculated(row: number, column: number): TableError {
  return new TableError(
    '数式の計算結果が保存されていません。Excel で開き、上書き保存してください。',
    row,
    column,
  );
}

/** Keeps only the cells that hold something, so a far-off cell costs nothing before it is refused. */
export function readSheet(
  xml: string,
  context: WorkbookContext,
  { maxRows, keepsShown }: { maxRows?: number; keepsShown?: boolean } = {},
): SheetRow[] {
  const rows: SheetRow[] = [];
  const runs = new TextRuns();
  let row: SheetRow = { number: 0, cells: [], hidden: false };
  let cell: Attributes = {};
  let column = -1;
  let hasFormula = false;
  let blanks = 0;

  function countBlank(): void {
    if (++blanks > tableLimits.blankCells) throw tooManyBlanks();
  }

  function openRow({ r: reference, hidden }: Attributes): void {
    const number = reference ? Number(reference) : row.number + 1;
    if (!Number.isInteger(number) || number < 1) throw damagedWorkbook();
    row = { number, cells: [], hidden: isTrue(hidden) };
    column = -1;
  }

  function openCell(attributes: Attributes): void {
    cell = attributes;
    column = cell.r ? columnIndex(cell.r) : column + 1;
    hasFormula = false;
  }

  function closeCell(): void {
    const stored = runs.take();
    if (hasFormula && stored === '' && cell.t !== 'str') throw uncalculated(row.number, column);
    const text = cellText(stored, cell, context);
    if (text === '') {
      countBlank();
      return;
    }
    checkCell(text, row.number, column);
    while (row.cells.length < column) row.cells.push('');
    row.cells[column] = text;
    if (keepsShown) keepShown(stored);
  }

  function keepShown(stored: string): void {
    const { t: type = 'n', s: style = '0' } = cell;
    const code = context.styles[Number(style)]?.code;
    if (type !== 'n' || !code) return;
    row.shown ??= {};
    row.shown[column] = shownText(Number(stored), code, context.dateSystem);
  }

  scanXml(xml, {
    open(name, attributes) {
      if (name === 'c') openCell(attributes());
      else if (name === 'row') openRow(attributes());
      else if (name === 'f') hasFormula = true;
      else runs.open(name);
    },
    text: (text) => runs.add(text),
    close(name) {
      if (name === 'c') closeCell();
      else if (name !== 'row') runs.close(name);
      else if (row.cells.length > 0) addRow(rows, row, maxRows);
      else countBlank();
    },
  });
  return rows;
}
