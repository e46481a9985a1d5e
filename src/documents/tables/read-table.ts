import { decodeText } from './decode-text.ts';
import { checkFileSize } from './limits.ts';
import { readCsv } from './read-csv.ts';
import { type Table, TableError, type TableRow, unsupportedFile } from './table.ts';
import { readWorkbook } from './xlsx/read-workbook.ts';

const zipSignatures = ['504b0304', '504b0506'];

/** HTML, XML, RTF, JSON and PDF can be valid text, and would be misread as a table of one column. */
const documentStart = /^\s*(<[a-z!?]|(\[\s*)?\{\s*["\\]|%PDF-|MIME-Version:)/i;

export const isZip = (bytes: Buffer): boolean => zipSignatures.includes(bytes.toString('hex', 0, 4));

/**
 * Reads delimited text or an XLSX workbook, judged by content alone, or throws a `TableError`.
 * Of a workbook it reads the first visible sheet that `isWanted`, or else the first that holds anything.
 */
export async function readTable(
  bytes: Uint8Array,
  isWanted: (rows: TableRow[]) => boolean = () => true,
): Promise<Table> {
  checkFileSize(bytes.length);
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (isZip(buffer)) return readWorkbook(buffer, isWanted);

  const text = decodeText(buffer);
  if (documentStart.test(text)) throw unsupportedFile();
  const rows = readCsv(text);
  if (rows.length === 0)
    throw new TableError('ファイルが空です。内容を入力して保存したファイルを選んでください。');
  return { rows, workbook: null };
}
