import { hourMs } from '../../../domain/time/durations.ts';
import { system } from '../../platform/database/system.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Queue } from '../../platform/jobs/queue.ts';
import type { Services } from '../../platform/services.ts';
import {
  deleteExpiredFiles,
  deleteFilesPendingSince,
  deleteRemoval,
  insertRemovals,
  listRemovals,
} from './queries.ts';

interface Removal {
  fileIds: string[];
}

// After these retries the hourly sweep goes on trying, without end.
export const removalQueue: Queue<Removal> = { name: 'files.remove', retries: 5 };

const removedAtOnce = 4;

/** Files are spread over 256 folders, so that no folder grows too large. */
export function storageKey(fileId: string): string {
  return `stored/${fileId.slice(0, 2)}/${fileId}`;
}

/** Storage cannot roll back, so the bytes go only once `tx` has committed the loss of their rows. */
export async function enqueueRemoval(
  { jobs }: Pick<Services, 'jobs'>,
  tx: Sql,
  fileIds: string[],
): Promise<void> {
  if (fileIds.length === 0) return;
  await insertRemovals(tx, fileIds);
  await jobs.enqueue(tx, removalQueue, { fileIds });
}

/** Tries every file, whichever fail, and then fails if any did. Those stay in `file_removals` for the sweep. */
export async function removeFromStorage(services: Services, { fileIds }: Removal): Promise<void> {
  const failures: unknown[] = [];
  const waiting = [...fileIds];

  async function removeWaiting(): Promise<void> {
    for (let fileId = waiting.pop(); fileId; fileId = waiting.pop()) {
      try {
        await services.storage.remove(storageKey(fileId));
        await deleteRemoval(system(services).sql, fileId);
      } catch (err) {
        services.log.error({ err, fileId }, 'A deleted file is still in storage');
        failures.push(err);
      }
    }
  }
  await Promise.all(Array.from({ length: removedAtOnce }, removeWaiting));
  if (failures.length > 0) throw failures[0];
}

/** A file still pending after this long is abandoned, since no file takes that long to write. */
const abandonedAfterMs = 6 * hourMs;

/** Removes expired files, those that a crash left pending, and earlier failed removals. Fails while any is left. */
export async function sweepFiles(services: Services): Promise<void> {
  const now = services.now();
  await system(services).transaction(async (tx) => {
    const expired = await deleteExpiredFiles(tx, now);
    const abandoned = await deleteFilesPendingSince(tx, new Date(now.getTime() - abandonedAfterMs));
    await insertRemovals(tx, [...expired, ...abandoned]);
  });
  await removeFromStorage(services, { fileIds: await listRemovals(system(services).sql) });
}
