import type { Actor } from '../../../domain/access/tenants.ts';
import { system } from '../../platform/database/system.ts';
import type { Services } from '../../platform/services.ts';
import { batchQueue } from '../batches/operations.ts';
import { listRemovals } from '../files/queries.ts';
import { enqueueRemoval } from '../files/removal.ts';
import { dispatchQueue } from '../invitations/dispatch.ts';
import { wakeSender } from '../mail/operations.ts';
import { lanes } from '../mail/tables.ts';
import { rescoringQueue } from '../norms/rescoring.ts';
import { webhookQueue } from '../webhooks/queue.ts';
import { claimRestore, listPendingWork, postponeErasures } from './restore-queries.ts';

const noAccount = '00000000-0000-0000-0000-000000000000';

/** The actor for a resumed job. The job was authorised when it was requested, and needs only its customer's rows. */
function ownerOf({ partnerId, customerId }: Pick<Actor, 'partnerId' | 'customerId'>): Actor {
  return { accountId: noAccount, role: 'customer', duty: 'owner', partnerId, customerId };
}

/** Once after a restore and before any job runs, postpones erasures and enqueues what the tables show as pending. */
export function resumeAfterRestore(services: Services): Promise<void> {
  const { jobs } = services;
  return system(services).transaction(async (tx) => {
    if (!(await claimRestore(tx, services.now()))) return;
    await postponeErasures(tx, services.now());

    const { mailedTests, batches, rescorings, deliveries } = await listPendingWork(tx);
    for (const lane of lanes) await wakeSender(services, tx, lane);
    for (const test of mailedTests) await jobs.enqueue(tx, dispatchQueue, test);
    for (const batch of batches)
      await jobs.enqueue(tx, batchQueue, { batchId: batch.id, actor: ownerOf(batch) }, { tenant: batch });
    for (const rescoring of rescorings) {
      const order = { rescoringId: rescoring.id, actor: ownerOf(rescoring) };
      await jobs.enqueue(tx, rescoringQueue, order, { tenant: rescoring });
    }
    for (const { id } of deliveries) await jobs.enqueue(tx, webhookQueue, { deliveryId: id });
    await enqueueRemoval(services, tx, await listRemovals(tx));
  });
}
