import { byteOrderMark, csvLines, csvType } from '../../../documents/csv/write-csv.ts';
import { templateHeadings } from '../../../documents/interviews/headings.ts';
import { type SheetColumn, workbookType, writeWorkbook } from '../../../documents/xlsx/write-workbook.ts';
import type { Download } from '../../platform/http/download.ts';

const templateColumns: SheetColumn[] = [
  { header: templateHeadings.interviewer, format: 'text', width: 24 },
  { header: templateHeadings.candidate, format: 'text', width: 24 },
  { header: templateHeadings.date, format: 'date', width: 14 },
  { header: templateHeadings.time, format: 'text', width: 10 },
];

export async function downloadTemplate(format: 'csv' | 'xlsx'): Promise<Download> {
  const fileName = `面接の予定表のひな形.${format}`;
  if (format === 'xlsx') {
    const content = await writeWorkbook({ name: '面接', columns: templateColumns }).end();
    return { fileName, contentType: workbookType, content };
  }
  const content = Buffer.from(byteOrderMark + csvLines([templateColumns.map(({ header }) => header)]));
  return { fileName, contentType: csvType, content };
}
