import type { ExportPopulation } from '../../../contract/exports.ts';
import type { ExportRow } from '../../../documents/exports/export-rows.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { listMatchingIds } from '../results/list-queries.ts';
import { lastSeatNumber } from '../tests/seat-queries.ts';
import { listExportRows, type SeatRow } from './queries.ts';

const pageSize = 500;

export interface ExportedPeople {
  scope: ExportPopulation['scope'];
  /** The seats that the examinee list shows under the same filters. */
  seatIds: string[] | 'wholeTest';
}

export async function choosePeople(
  tx: Sql,
  testId: string,
  { scope, ...filter }: ExportPopulation,
): Promise<ExportedPeople> {
  const isFiltered = Object.values(filter).some((value) => value !== undefined && value !== '');
  return { scope, seatIds: isFiltered ? await listMatchingIds(tx, testId, filter) : 'wholeTest' };
}

/** Labels for the file's name that say who is in it, since files of different people look alike inside. */
export function peopleLabels({ scope, seatIds }: ExportedPeople): string[] {
  return [...(scope === 'finished' ? ['受検済み'] : []), ...(seatIds === 'wholeTest' ? [] : ['絞り込み'])];
}

/** Starts reading a page, and resolves once its statement is sent, since the database needs this thread until then. */
function beginPage(
  context: StaffContext,
  testId: string,
  first: number,
): Promise<{ rows: Promise<SeatRow[]> }> {
  return new Promise((resolve, reject) => {
    const rows: Promise<SeatRow[]> = context.transaction((tx) => {
      setImmediate(() => resolve({ rows }));
      return listExportRows(tx, testId, first, first + pageSize - 1);
    });
    rows.catch(reject);
  });
}

/** Reads each page in its own transaction, so that examinees' saves get the connection in between. */
export async function* exportPages(
  context: StaffContext,
  testId: string,
  { scope, seatIds }: ExportedPeople,
): AsyncGenerator<ExportRow[]> {
  const listed = seatIds === 'wholeTest' ? undefined : new Set(seatIds);
  const last = await context.transaction((tx) => lastSeatNumber(tx, testId));

  // The database reads the next page while this one is being written.
  let next = await beginPage(context, testId, 1);
  for (let first = 1; first <= last; first += pageSize) {
    const page = next;
    if (first + pageSize <= last) next = await beginPage(context, testId, first + pageSize);
    const rows = await page.rows;
    yield rows.filter(({ id, status }) => (scope === 'all' || status === scope) && (listed?.has(id) ?? true));
  }
}
