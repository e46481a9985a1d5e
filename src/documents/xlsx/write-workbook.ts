import { PassThrough, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { finished } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import { type Assembly, collect } from '../assembly.ts';
import type { Cell } from '../csv/write-csv.ts';
import { columnLetter } from '../tables/table.ts';
import { cellXml } from './cells.ts';
import {
  type CellFormat,
  fixedParts,
  mainNamespace,
  type SheetEntry,
  sheetPath,
  stringsPath,
  styleOf,
  workbookPath,
  workbookXml,
  xmlDeclaration,
} from './package-parts.ts';
import { SharedStrings } from './shared-strings.ts';

// This writer is our own, because the XLSX libraries that stream are unmaintained or several times slower.

export const workbookType = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export interface SheetColumn {
  header: string;
  /** Dates and times are given as in CSV (`2004/04/02`, `10:00`, `0:09:30`) and become real ones. */
  format: CellFormat;
  /** The width in half-width characters. A column is widened to fit its header. */
  width?: number;
}

export interface Sheet {
  name: string;
  columns: SheetColumn[];
  /** Rows above the header. */
  titleRows?: Cell[][];
  /** How many columns stay in view, beside the header row. */
  frozenColumns?: number;
}

const filterButtonWidth = 4;
const compressionLevel = 3;

function widthOf({ header, width = 0 }: SheetColumn): number {
  const headerWidth = [...header].reduce((sum, character) => sum + (character > '\u00ff' ? 2 : 1), 0);
  return Math.max(width, headerWidth + filterButtonWidth);
}

function sheetStart({ columns, frozenColumns = 0 }: Sheet, headerRow: number): string {
  const widths = columns.map(
    (column, index) =>
      `<col min="${index + 1}" max="${index + 1}" width="${widthOf(column)}" customWidth="1" style="${styleOf(column.format)}"/>`,
  );
  const split =
    frozenColumns > 0 ? `xSplit="${frozenColumns}" activePane="bottomRight"` : 'activePane="bottomLeft"';
  const corner = `${columnLetter(frozenColumns)}${headerRow + 1}`;
  return `${xmlDeclaration}<worksheet xmlns="${mainNamespace}">
    <sheetViews><sheetView workbookViewId="0">
      <pane ${split} ySplit="${headerRow}" topLeftCell="${corner}" state="frozen"/>
    </sheetView></sheetViews>
    <cols>${widths.join('')}</cols>
    <sheetData>`;
}

/** The XML of one sheet, in three steps. */
interface SheetWriter {
  start: string;
  rows(rows: Cell[][]): string;
  end(): SheetEntry & { xml: string };
}

function sheetWriter(sheet: Sheet, strings: SharedStrings): SheetWriter {
  const { columns, titleRows = [] } = sheet;
  const letters: string[] = [];
  let rowCount = 0;
  function rowXml(cells: Cell[], format?: 'header'): string {
    rowCount++;
    const xml = cells.map((cell, index) => {
      letters[index] ??= columnLetter(index);
      const cellFormat = format ?? columns[index]?.format ?? 'general';
      return cellXml(`${letters[index]}${rowCount}`, cell, cellFormat, strings);
    });
    return `<row r="${rowCount}">${xml.join('')}</row>`;
  }
  const rows = (added: Cell[][]): string => added.map((cells) => rowXml(cells)).join('');

  const headerRow = titleRows.length + 1;
  const headers = columns.map((column) => column.header);
  return {
    start: sheetStart(sheet, headerRow) + rows(titleRows) + rowXml(headers, 'header'),
    rows,
    end() {
      const filtered = `A${headerRow}:${columnLetter(columns.length - 1)}${rowCount}`;
      return { name: sheet.name, filtered, xml: `</sheetData><autoFilter ref="${filtered}"/></worksheet>` };
    },
  };
}

function startPackage(sheetCount: number): ZipFile {
  const zip = new ZipFile();
  for (const [path, xml] of Object.entries(fixedParts(sheetCount))) {
    zip.addBuffer(Buffer.from(xmlDeclaration + xml), path);
  }
  return zip;
}

function endPackage(zip: ZipFile, sheets: SheetEntry[], strings: SharedStrings): void {
  zip.addBuffer(Buffer.from(workbookXml(sheets)), workbookPath);
  zip.addReadStream(Readable.from(strings.xml(), { objectMode: false }), stringsPath, { compressionLevel });
  zip.end();
}

/** A workbook of one sheet, with a frozen header and filters. */
export function writeWorkbook(sheet: Sheet): Assembly<Cell[]> {
  const zip = startPackage(1);
  const take = collect(zip.outputStream);
  const sheetXml = new PassThrough();
  zip.addReadStream(sheetXml, sheetPath(0), { compressionLevel });
  const strings = new SharedStrings();
  const writer = sheetWriter(sheet, strings);
  sheetXml.write(writer.start);

  return {
    async add(rows) {
      await new Promise((written) => sheetXml.write(writer.rows(rows), written));
      return take();
    },
    async end() {
      const ended = writer.end();
      sheetXml.end(ended.xml);
      endPackage(zip, [ended], strings);
      await finished(zip.outputStream);
      return take();
    },
  };
}

export type FilledSheet = Sheet & { rows: Cell[][] };

/** A workbook of several sheets, small enough to write at once. */
export function writeSheets(sheets: FilledSheet[]): Promise<Uint8Array> {
  const zip = startPackage(sheets.length);
  const strings = new SharedStrings();
  const entries = sheets.map((sheet, index) => {
    const writer = sheetWriter(sheet, strings);
    const xml = writer.start + writer.rows(sheet.rows);
    const ended = writer.end();
    zip.addBuffer(Buffer.from(xml + ended.xml), sheetPath(index));
    return ended;
  });
  endPackage(zip, entries, strings);
  return buffer(zip.outputStream);
}
