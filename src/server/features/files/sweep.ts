import { hourMs } from '../../../domain/time/durations.ts';
import { system } from '../../platform/database/system.ts';
import type { Services } from '../../platform/services.ts';
import { deleteExpiredFiles, deleteFilesPendingSince } from './queries.ts';
import { removeFromStorage } from './removal.ts';
import { insertRemovals, listRemovals } from './removal-queries.ts';

/** Far longer than any file takes to write. */
const abandonedAfterMs = 6 * hourMs;

/**
 * Removes the files that have expired, those that a crash left between storing and committing, and those that
 * could not be removed before. It fails for as long as any is left.
 */
export async function sweepFiles(services: Services): Promise<void> {
  const now = services.now();
  await system(services).transaction(async (tx) => {
    const expired = await deleteExpiredFiles(tx, now);
    const abandoned = await deleteFilesPendingSince(tx, new Date(now.getTime() - abandonedAfterMs));
    await insertRemovals(tx, [...expired, ...abandoned]);
  });
  await removeFromStorage(services, { fileIds: await listRemovals(system(services).sql) });
}
