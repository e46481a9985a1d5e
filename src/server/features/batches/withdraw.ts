import type { Sql } from '../../platform/database/tables.ts';
import type { Services } from '../../platform/services.ts';
import { removeFile } from '../files/operations.ts';
import { markOutdated } from './queries.ts';

/**
 * Call it wherever results, or what is worked out from them, change. It stops a test's bulk jobs and removes their
 * files, so that none offers the old figures. With `seatIds`, only those that hold one of these people.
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
