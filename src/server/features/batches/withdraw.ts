import type { PersonalPart } from '../../../documents/reports/report-bundles.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Services } from '../../platform/services.ts';
import { removeFile } from '../files/operations.ts';
import { markOutdated } from './queries.ts';

const printedDetails: (keyof PersonalPart['subject'])[] = ['name', 'kana', 'loginId', 'birthDate'];

/** Whether these changes to a seat show in its report. */
export function changesReport(changes: object): boolean {
  return printedDetails.some((detail) => detail in changes);
}

/**
 * Call it wherever something that a report prints changes. It stops a test's bulk jobs and removes their
 * files, so that none offers the old reports. With `seatIds`, only those that hold one of these people.
 */
export async function withdrawBatches(
  services: Services,
  tx: Sql,
  testId: string,
  seatIds?: string[],
): Promise<void> {
  for (const { fileId } of await markOutdated(tx, testId, seatIds)) {
    if (fileId) await removeFile(services, tx, fileId);
  }
}
