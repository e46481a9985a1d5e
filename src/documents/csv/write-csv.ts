import { stringify } from 'csv-stringify/sync';
import type { Assembly } from '../assembly.ts';

/** Pass a number as a number: as text, -5 would be taken for a formula. */
export type Cell = string | number | null;

export const csvType = 'text/csv; charset=utf-8';

/** Without a byte order mark, Excel reads UTF-8 as CP932. */
export const byteOrderMark = '\ufeff';

// Text that already has apostrophes before such a start gets one more, so that a reader can take one off.
const formulaStart = /^'*[=+\-@\t\r]/;

const guardFormula = (text: string): string => (formulaStart.test(text) ? `'${text}` : text);

/** Rows as CSV lines. Text that a spreadsheet would run as a formula gets an apostrophe in front. */
export function csvLines(rows: Cell[][]): string {
  return stringify(rows, {
    record_delimiter: 'windows',
    quote_record_delimiter: true,
    cast: { string: guardFormula },
  });
}

/** A table with one row of headings, as UTF-8 CSV. */
export function writeCsv({ columns }: { columns: { header: string }[] }): Assembly<Cell[]> {
  const opening = [byteOrderMark + csvLines([columns.map(({ header }) => header)])];
  return {
    add: async (rows) => Buffer.from(opening.splice(0).join('') + csvLines(rows)),
    end: async () => Buffer.from(opening.join('')),
  };
}
