import { undoCutOff } from '../../../domain/tests/deletion.ts';
import { insertAuditEvent } from '../../platform/audit.ts';
import { system } from '../../platform/database/system.ts';
import type { Services } from '../../platform/services.ts';
import { erasePeople } from '../privacy/erasure.ts';
import { deleteAuditDetailsOfTest } from '../privacy/personal-data-queries.ts';
import { claimTestToPurge, deleteUnreferencedRows } from './queries.ts';

function purgeOne(services: Services): Promise<boolean> {
  const now = services.now();
  return system(services).transaction(async (tx) => {
    const test = await claimTestToPurge(tx, undoCutOff(now), now);
    if (!test) return false;
    await erasePeople(services, tx, test);
    await deleteAuditDetailsOfTest(tx, test.testId);
    await deleteUnreferencedRows(tx, test.testId);
    await insertAuditEvent(tx, { ...test, event: 'test.purged', at: now, address: null });
    return true;
  });
}

/** Erases the people of deleted tests that can no longer be restored, each test in a transaction of its own. */
export async function purgeDeletedTests(services: Services): Promise<void> {
  while (await purgeOne(services));
}
