import type { Field } from '../../domain/fields/field.ts';
import type { SurveyWording } from '../../domain/tests/survey.ts';
import type { Assembly } from '../assembly.ts';
import { cp932Lines, lackingInCp932 } from '../csv/cp932.ts';
import { byteOrderMark, type Cell, csvLines } from '../csv/write-csv.ts';
import { writeWorkbook } from '../xlsx/write-workbook.ts';
import { type Column, cellsOf, headersOf } from './column.ts';
import { examineeColumns, fieldColumns } from './examinee-table.ts';
import { type ExportedPart, type ExportRow, toExported } from './export-rows.ts';
import { type ExportedResults, resultCsvColumns, resultHeader, resultSheetColumns } from './result-table.ts';

interface ExportedTest {
  test: { name: string; partnerName: string; customerName: string };
  wordings: SurveyWording[];
  parts: ExportedPart[];
  fields: Field[];
}

interface CsvFile extends ExportedTest {
  layout: 'examinees' | 'results';
}

/** A character that Shift_JIS lacks, and where it first appears. */
interface LackingCharacter {
  character: string;
  /** The examinee's number, or null if the character is in the headings. */
  number: number | null;
  column: string;
}

function tableOf({ layout, test, parts, wordings, fields }: CsvFile): {
  header: Cell[][];
  columns: Column<ExportedResults>[];
} {
  if (layout === 'examinees') {
    const columns = [...examineeColumns, ...fieldColumns(fields)];
    return { header: [headersOf(columns)], columns };
  }
  return {
    header: resultHeader(test, parts, wordings, fields),
    columns: resultCsvColumns(parts, wordings, fields),
  };
}

function cellsOfRows(columns: Column<ExportedResults>[], parts: ExportedPart[], rows: ExportRow[]): Cell[][] {
  const people = rows.map((row) => toExported(row, parts));
  return cellsOf(columns, people);
}

export function examineesAsCsv(file: CsvFile & { encoding: 'utf8' | 'cp932' }): Assembly<ExportRow> {
  const { header, columns } = tableOf(file);
  const isUtf8 = file.encoding === 'utf8';
  const write = isUtf8 ? (rows: Cell[][]) => Buffer.from(csvLines(rows)) : cp932Lines;
  // The byte order mark and the header go out with the first rows, or alone if there are no rows.
  const opening = [Buffer.from(isUtf8 ? byteOrderMark : ''), write(header)];
  return {
    add: async (rows) => Buffer.concat([...opening.splice(0), write(cellsOfRows(columns, file.parts, rows))]),
    end: async () => Buffer.concat(opening),
  };
}

export function resultsAsWorkbook({
  parts,
  wordings,
  fields,
}: Omit<ExportedTest, 'test'>): Assembly<ExportRow> {
  const columns = resultSheetColumns(parts, wordings, fields);
  const workbook = writeWorkbook({ name: '検査結果', columns, frozenColumns: 3 });
  return { add: (rows) => workbook.add(cellsOfRows(columns, parts, rows)), end: workbook.end };
}

export function findLackingCharacters(file: CsvFile, rows: ExportRow[]): LackingCharacter[] {
  const firsts = new Map<string, LackingCharacter>();
  function inspect(cell: Cell, number: number | null, column: string): void {
    if (typeof cell !== 'string') return;
    for (const character of lackingInCp932(cell)) {
      if (!firsts.has(character)) firsts.set(character, { character, number, column });
    }
  }

  const { header, columns } = tableOf(file);
  for (const cell of header.flat()) inspect(cell, null, '見出し');
  const textColumns = columns.filter((column) => column.format === 'text');
  for (const row of rows) {
    const person = toExported(row, file.parts);
    for (const { cell, header } of textColumns) inspect(cell(person), person.number, header);
  }
  return [...firsts.values()];
}
