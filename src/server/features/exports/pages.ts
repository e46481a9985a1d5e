import type { CsvOptions } from '../../../contract/exports.ts';
import type { ExportRow } from '../../../documents/exports/export-rows.ts';
import type { StaffContext } from '../../platform/context.ts';
import { lastSeatNumber, listExportRows } from './queries.ts';

const pageSize = 500;

/** Resolves once the statement is on its way. Until then the database would wait for this thread at each step. */
function beginPage(
  context: StaffContext,
  testId: string,
  first: number,
): Promise<{ rows: Promise<ExportRow[]> }> {
  return new Promise((resolve, reject) => {
    const rows: Promise<ExportRow[]> = context.transaction((tx) => {
      setImmediate(() => resolve({ rows }));
      return listExportRows(tx, testId, first, first + pageSize - 1);
    });
    rows.catch(reject);
  });
}

/** One transaction for each page, so that examinees' saves get the connection in between. */
export async function* exportPages(
  context: StaffContext,
  testId: string,
  scope: CsvOptions['scope'],
): AsyncGenerator<ExportRow[]> {
  const last = await context.transaction((tx) => lastSeatNumber(tx, testId));

  // The database reads the next page while this one is being written.
  let next = await beginPage(context, testId, 1);
  for (let first = 1; first <= last; first += pageSize) {
    const page = next;
    if (first + pageSize <= last) next = await beginPage(context, testId, first + pageSize);
    const rows = await page.rows;
    yield rows.filter((row) => scope === 'all' || row.status === scope);
  }
}
