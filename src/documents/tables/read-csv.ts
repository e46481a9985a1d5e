import { CsvError, type Info, parse } from 'csv-parse/sync';
import Papa from 'papaparse';
import { addRow, checkCell, tableLimits, tooFarDown } from './limits.ts';
import { TableError, type TableRow } from './table.ts';

const delimiters = [',', '\t', ';', '|', '，', '、'];
const sampleLength = 65_536;

/** A first line `sep=;` names the delimiter. Excel does not show that line, so it has no row number. */
const delimiterLine = /^"?sep=([^\r\n"])"?[,;\t]*(?:\r\n?|\n)/i;
const textFormula = /^="([^"]*(?:""[^"]*)*)"$/;
/** The apostrophe that `csvLines` adds to keep text from being run. */
const guardedFormula = /^'+[=+\-@\t\r]/;

function cellText(field: string): string {
  const text = field.trim();
  if (guardedFormula.test(text)) return text.slice(1).trim();
  return textFormula.exec(text)?.[1]?.replaceAll('""', '"').trim() ?? text;
}

/** Drops the line of delimiters that Excel saves for every row that was ever formatted, and a final Ctrl-Z. */
function withoutBlankEnd(text: string, delimiter: string): string {
  const blanks = `\r\n \x1a${delimiter}`;
  let end = text.length;
  while (end > 0 && blanks.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.slice(end).search(/[\r\n]/);
  return lineEnd === -1 ? text : text.slice(0, end + lineEnd);
}

function unpairedQuote(row: number): TableError {
  return new TableError(
    '引用符（"）が対になっていません。セル全体を " で囲み、セルの中の " は "" と 2 つ重ねてください。',
    row,
  );
}

/**
 * Papa Parse expects rows of equal width, so a title or a total would mislead it. It is shown the lines
 * that have a delimiter, from the middle on.
 */
function guessDelimiter(text: string): string {
  const lines = text
    .slice(0, sampleLength)
    .replace(/"[^"]*"/g, '')
    .split(/[\r\n]+/)
    .filter((line) => delimiters.some((delimiter) => line.includes(delimiter)));
  const sample = lines.slice(Math.floor((lines.length - 1) / 2)).join('\n');
  return Papa.parse(sample, { delimitersToGuess: delimiters, preview: 1 }).meta.delimiter;
}

/** The rows of delimited text that hold something. Reading stops at the first row that passes a limit. */
export function readCsv(whole: string): TableRow[] {
  const declared = delimiterLine.exec(whole);
  const delimiter = declared?.[1] ?? guessDelimiter(whole);
  const text = withoutBlankEnd(whole.slice(declared?.[0].length ?? 0), delimiter);
  const rows: TableRow[] = [];
  let number = 0;
  let searchedTo = 0;

  /** A quote inside a cell is forgiven, but two stray ones must not swallow the rows between them. */
  function checkQuoting(field: string): void {
    if (!field.startsWith('"') || !/[\r\n]/.test(field)) return;
    searchedTo = text.indexOf(`"${field.replaceAll('"', '""')}"`, searchedTo);
    if (searchedTo === -1) throw unpairedQuote(number);
  }

  function takeRecord(fields: string[], info: Info): null {
    number = info.records + info.empty_lines;
    if (number > tableLimits.lastRow) throw tooFarDown(number);
    const cells = fields.map((field, column) => {
      if (field === '') return '';
      checkQuoting(field);
      const cell = cellText(field);
      if (cell !== '') checkCell(cell, number, column);
      return cell;
    });
    if (cells.some(Boolean))
      addRow(rows, { number, cells: cells.slice(0, tableLimits.columns), hidden: false });
    return null;
  }

  try {
    parse(text, {
      delimiter,
      record_delimiter: ['\r\r\n', '\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      // Hand-typed files have a space between a delimiter and a quote.
      trim: /[,;] +"|" +[,;\r\n]/.test(text) && delimiter !== '\t',
      on_record: takeRecord,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw unpairedQuote(Number(error.records) + Number(error.empty_lines) + 1);
  }
  return rows;
}
