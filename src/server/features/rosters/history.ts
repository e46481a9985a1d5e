import type { Page, Paging } from '../../../contract/paging.ts';
import type { RosterUpload } from '../../../contract/rosters.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Events } from '../../platform/events.ts';
import type { Download } from '../../platform/http/download.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import type { Services } from '../../platform/services.ts';
import { openFile } from '../files/operations.ts';
import { findStoredFile } from '../files/queries.ts';
import { enqueueRemoval } from '../files/removal.ts';
import { aboutTest } from '../tests/operations.ts';
import { findTest } from '../tests/queries.ts';
import { deleteFilesThatFilled, findUpload, pageUploads } from './queries.ts';

export function listUploads(
  context: StaffContext,
  testId: string,
  paging: Paging,
): Promise<Page<RosterUpload>> {
  return context.transaction(async (tx) => {
    orNotFound(await findTest(tx, testId));
    const { items, total } = await pageUploads(tx, testId, paging);
    return { items: items.map((upload) => ({ ...upload, createdAt: toTokyoIso(upload.createdAt) })), total };
  });
}

export async function downloadUpload(context: StaffContext, id: string): Promise<Download> {
  const file = await context.transaction(async (tx) => {
    const { testId, fileId } = orNotFound(await findUpload(tx, id));
    const test = orNotFound(await findTest(tx, testId));
    const stored = orNotFound(fileId ? await findStoredFile(tx, fileId, context.now()) : undefined);
    await context.audit(tx, { ...aboutTest(test), seatIds: stored.seatIds, targetId: stored.id });
    return stored;
  });
  const content = orNotFound(await openFile(context, file.id));
  return { contentType: file.contentType, content, size: file.size, fileName: file.name };
}

/** A deleted field's values would otherwise live on in the files that brought them. */
export async function deleteUploadsWithFields(
  services: Services,
  tx: Sql,
  { customerId, keys }: Events['fieldsDeleted'],
): Promise<void> {
  await enqueueRemoval(services, tx, await deleteFilesThatFilled(tx, customerId, keys));
}
